//! The ways out of all ways, score by score.

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::family::{Case, Explained, Explanation, Unexplained};
use munchhausen_core::math::{Big, Real};
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined};

use super::bars::Chart;
use super::throw::{Faces, Term};
use super::{Odds, Outcome, Puzzle, Spread, draw, show};

const MOST_SCORES: usize = 100;

pub(super) fn ways(case: &Case<Odds>, _: &Run) -> Explained {
    let puzzle = &*case.puzzle;
    let too_many = || {
        Unexplained::Because(format!(
            "it has over {MOST_SCORES} scores, or a count of over 18 digits"
        ))
    };
    let all = Big::of(puzzle.ways())
        .to::<u64>()
        .filter(|&all| all < 10_u64.pow(18))
        .ok_or_else(too_many)?;
    let mut report = Report::new(show::headline(case));
    let factors = puzzle.throws().into_iter().filter(|(_, count)| *count > 0);
    let factors = factors.map(|(sides, count)| match count {
        ..=4 => joined((0..count).map(|_| &sides), " × "),
        _ => format!("{sides}^{count}"),
    });
    report.gap();
    show::legend(puzzle)
        .into_iter()
        .chain(weighted_coin(puzzle))
        .for_each(|it| _ = report.line(it));
    report.line(match joined(factors, " × ") {
        product if product == all.to_string() || product.is_empty() => {
            format!("The throw can fall in {}, all equally likely.", counted(all, "way"))
        }
        product => format!("The throw can fall in {product} = {all} ways, all equally likely."),
    });
    match &case.outcome {
        Outcome::Spread(spread) if spread.ways.len() <= MOST_SCORES => {
            Ok(mean(case, spread, report))
        }
        Outcome::Spread(_) => Err(too_many()),
        _ => Ok(chance(case, &draw::spreads(puzzle, MOST_SCORES).ok_or_else(too_many)?, report)),
    }
}

fn weighted_coin(puzzle: &Puzzle) -> Option<String> {
    let players = puzzle.players();
    let Term { faces: faces @ Faces::Coin(bias), .. } = players[0].terms.first()? else {
        return None;
    };
    let (sides, heads) = (faces.sides(), super::heads_and_tails(bias).0);
    (*bias != Real::ratio(1, 2)).then(|| {
        format!("Think of each coin as a die of {sides} sides, with heads on {heads} of them.")
    })
}

fn mean(case: &Case<Odds>, spread: &Spread, mut report: Report) -> Explanation {
    let (noun, chart) = (show::score(&case.puzzle), Chart::of(spread));
    let mut scene = chart.scene(show::headline(case), noun);
    let mut rows = Vec::new();
    for (score, ways) in spread.scores() {
        let product = &ways.0 * score;
        let caption =
            format!("{score} comes in {}, which add up to {product}.", counted(ways, "way"));
        scene.frame(caption).draw(score.to_string(), chart.bar(score, ways, false));
        rows.push(vec![score.to_string(), ways.to_string(), product.to_string()]);
    }
    report.line(format!("Count the ways that give each {noun}:"));
    report.table(&[noun, "ways", &format!("{noun} × ways")], &rows);
    let ending = format!(
        "The mean is the sum of the last column, shared among all the ways: {} / {}.",
        spread.weight(),
        spread.total()
    );
    report.paragraph(&ending);
    scene.frame(ending.replace("the last column", "all these"));
    Explanation { report, scene: Some(scene.stepped()) }
}

fn chance(case: &Case<Odds>, [first, second]: &[Spread; 2], mut report: Report) -> Explanation {
    let puzzle = &*case.puzzle;
    let (noun, chart, is_duel) =
        (show::score(puzzle), Chart::of(first), show::threshold(puzzle).is_none());
    let mut scene = chart.scene(
        show::headline(case),
        &format!("{}{noun}", if is_duel { "first player's " } else { "" }),
    );
    scene.frame(format!("Count the ways that give each {noun}."));
    first
        .scores()
        .for_each(|(score, ways)| _ = scene.draw(score.to_string(), chart.bar(score, ways, false)));

    let (mut rows, mut good) = (Vec::new(), IBig::ZERO);
    for (score, ways) in first.scores() {
        let fitting = second.scores().filter(|&(other, _)| puzzle.comparison().holds(score, other));
        let fitting: IBig = fitting.map(|(_, ways)| &ways.0).sum();
        let product = &ways.0 * &fitting;
        good += &product;
        let (own, its) = (score.to_string(), ways.to_string());
        rows.push(match is_duel {
            true => vec![own, its, fitting.to_string(), product.to_string()],
            false => vec![own, its, product.to_string()],
        });
        if !product.is_zero() {
            let with = format!(", each with {fitting} of the second player's: {product}");
            let with = if is_duel { &with[..] } else { "" };
            scene.frame(format!(
                "{score} comes in {}{with}. That makes {good} so far.",
                counted(ways, "way")
            ));
            scene.draw(score.to_string(), chart.bar(score, ways, true));
        }
    }
    let aim = show::aim(puzzle);
    if is_duel {
        report.line(format!("Count the ways in which the second player gets each {noun}:"));
        let row = |(score, ways): (i32, &Big)| vec![score.to_string(), ways.to_string()];
        report.table(&[noun, "ways"], &Vec::from_iter(second.scores().map(row)));
        report.paragraph(format!(
            "Now take each {noun} of the first player's. Multiply its ways by those of the second's for which {aim}:"
        ));
        report.table(&[noun, "first's ways", "second's ways", "good ways"], &rows);
    } else {
        report.line(format!("Count the ways that give each {noun}. They are good if {aim}:"));
        report.table(&[noun, "ways", "good ways"], &rows);
    }
    let (all, chance) = (puzzle.ways(), puzzle.chance(&Big(good.clone())).written());
    let ending = format!(
        "The good ways add up to {good}. So the chance is {good} out of {all}, or {chance}."
    );
    report.paragraph(&ending);
    scene.frame(ending);
    Explanation { report, scene: Some(scene.stepped()) }
}
