//! The ways in which a true answer may differ from the solver's own, each with its reason.

use serde_json::{Value, json};

use super::changes::How::{self, Alter, Drop, Graft, Repeat, Swap};
use super::samples::solver_on;
use super::steps;

pub struct Tolerance {
    pub family: &'static str,
    pub fields: &'static [&'static str],
    /// How these very fields may be changed. A change to the puzzle leaves them as a solver wrote them.
    pub by: &'static [How],
    /// Of the changed answer, and the solver's answer to its puzzle.
    pub holds: Holds,
}

type Holds = fn(&Value, &Value) -> bool;

const fn row(
    family: &'static str,
    fields: &'static [&'static str],
    by: &'static [How],
    holds: Holds,
) -> Tolerance {
    Tolerance { family, fields, by, holds }
}

const ANY: &[How] = &[Alter, Drop, Repeat, Swap, Graft];

pub const TOLERANCE: &[Tolerance] = &[
    // Another certificate of what the solver also finds.
    row("coins", &["proof.steps"], ANY, |own, _| steps::hold(own)),
    row("coins", &["result.rival", "proof.rivals"], &[Swap], same_value),
    row("tiles", &["proof.obstacle"], &[Graft], same_value),
    row("fold", &["result.creases"], &[Swap], same_value),
    row("words", &["proof.unlisted"], &[Drop, Graft], same_value),
    row("jugs", &["proof.reason"], &[Alter, Graft], same_value),
    row("hexagon", &["proof.obstacle"], ANY, same_value),
    // No part of the words of an unfinished proof.
    row("coins", &["proof.rivals", "proof.others"], &[Graft], |own, _| gave_up(own)),
    // Another witness, in another order or spelling, or one that a solver found for a like puzzle.
    row("tiles", &["result.best"], &[Graft], |_, _| true),
    row("maze", &["result.route.moves", "result.route.nodes"], &[Repeat, Graft], |_, _| true),
    row("maze", &["result.route.start"], ANY, |own, solvers| {
        let cell = |answer: &Value| {
            let mut parts = answer["result"]["route"]["start"].as_str().unwrap().split(',');
            [(); 3].map(|()| parts.next().unwrap_or("0").trim().parse::<u32>().ok())
        };
        cell(own) == cell(solvers)
    }),
    row("jugs", &["result.route"], &[Swap], same_value),
    row("crypt", &["result.solution", "result.another"], &[], |_, _| true),
    row("socks", &["result.unluckiest"], &[Swap], same_value),
    row("place", &["result.best"], &[Swap, Graft], |own, solvers| {
        gave_up(own) || own["result"]["best"]["total"] == solvers["result"]["best"]["total"]
    }),
    // Another witness, which is put to the test.
    row("coins", &["result.best"], ANY, weighings_prove),
    row("blocks", &["result.moves", "result.played"], ANY, |own, solvers| {
        let [played, moves] = ["played", "moves"].map(|list| items(&own["result"][list]));
        moves.len() == items(&solvers["result"]["moves"]).len()
            && moves_left(own, &own["puzzle"], &[played, moves].concat()) == 0
    }),
    row("blocks", &["result.designs"], ANY, designs_are_as_hard),
    row("words", &["result.rows"], ANY, |own, _| {
        let layers = items(&own["result"]["rows"])
            .chunks(number(&own["puzzle"]["shape"]["height"]) as usize);
        ask(own, json!({ "given": Vec::from_iter(layers) }))["value"] == own["value"]
    }),
    row("maze", &["result.count"], ANY, |own, _| {
        ask(own, json!({ "count": true }))["value"] == own["result"]["count"]
    }),
    row("chess", &["result.best", "result.proved"], ANY, |own, solvers| {
        let best = &own["result"]["best"];
        let counted = ask(own, json!({ "kind": "position", "position": best["position"] }));
        let is_best = best["moves"] == solvers["result"]["best"]["moves"];
        counted["result"]["moves"] == best["moves"] && (is_best || own["result"]["proved"] == false)
    }),
    row("chain", &["result.cut_links"], ANY, |own, solvers| {
        same_value(own, solvers) && pieces_pay(own)
    }),
    // The folds are the same, and close the band unless mountain and valley alternate.
    row("mobius", &["result.folds"], ANY, |own, solvers| {
        let all = |answer: &Value, key: &str| {
            Vec::from_iter(items(&answer["result"]["folds"]).iter().map(|fold| fold[key].clone()))
        };
        ["top", "bottom"].iter().all(|end| all(own, end) == all(solvers, end))
            && all(own, "crease").windows(2).any(|pair| pair[0] == pair[1])
    }),
    // A bound that the finished answer obeys.
    row("coins", &["result.lower_bound"], ANY, |own, solvers| {
        let fewest = ["lower_bound", "weighings"].map(|key| number(&solvers["result"][key]));
        fewest.iter().all(|fewest| number(&own["result"]["lower_bound"]) <= *fewest)
    }),
    row("blocks", &["result.at_least"], ANY, |own, solvers| {
        let lists = [&solvers["result"]["moves"], &solvers["result"]["designs"][0]["moves"]];
        let is_count_of_none = solvers["result"]["count"] == "0";
        is_count_of_none || lists.iter().all(|moves| at_least(own) <= length(moves))
    }),
    row("blocks", &["result.depth"], ANY, |own, _| {
        let positions = ask(own, json!({ "question": { "kind": "positions" } }));
        number(&own["result"]["depth"]) < items(&positions["result"]["by_distance"]).len() as i64
    }),
    row("tiles", &["result.at_least"], ANY, |own, solvers| {
        at_least(own) <= length(&solvers["result"]["solution"]["tiles"])
    }),
    row("crypt", &["result.at_least"], ANY, is_within_count),
    row("words", &["result.at_least"], ANY, is_within_count),
    row("hexagon", &["result.at_least"], ANY, is_within_count),
    row("jugs", &["result.at_least", "result.amounts"], ANY, |own, solvers| {
        let is_near = |amount: &&Value| number(&amount["steps"]) < at_least(own);
        let near = items(&solvers["result"]["amounts"]).iter().filter(is_near);
        at_least(own) <= number(&solvers["result"]["route"]["steps"])
            && near.eq(items(&own["result"]["amounts"]))
    }),
    row("place", &["result.at_most"], ANY, |own, solvers| {
        number(&own["result"]["at_most"]) >= number(&solvers["result"]["best"]["total"])
    }),
    // A run that is stopped while it reads the list has skipped none, and says nothing of it.
    row("words", &["result.skipped"], &[Alter], |own, _| {
        gave_up(own) && own["result"]["skipped"] == 0
    }),
    // A part of the finished answer.
    row("crypt", &["result.count", "result.sums"], ANY, |own, solvers| {
        let all = items(&solvers["result"]["sums"]);
        gave_up(own)
            && number(&own["result"]["count"]) <= number(&solvers["value"])
            && items(&own["result"]["sums"]).iter().all(|sum| all.contains(sum))
    }),
    row("billiards", &["result.bounces", "result.count"], ANY, |own, solvers| {
        let [own_bounces, all] = [own, solvers].map(|answer| items(&answer["result"]["bounces"]));
        gave_up(own) && all.starts_with(own_bounces) && own["result"]["count"] == own_bounces.len()
    }),
];

/// The fields in which no change is refuted, since none can make an answer false.
pub const UNCHECKED: &[&str] = &[
    // These choose what is printed, or how hard the solver tries, and where it starts.
    "billiards puzzle.question.ask",
    "clock puzzle.all",
    "coins puzzle.question.effort",
    "coins puzzle.question.known",
    "coins puzzle.question.list",
    "fold puzzle.question.ask",
    "jugs puzzle.question.all",
    "jugs puzzle.unit",
    "maze puzzle.count",
    "maze puzzle.method",
    "mobius puzzle.b_millimetres",
    "odds puzzle.comparison",
    "socks puzzle.colours",
    // A stored picture is already wall and floor, so these only say how it was seen.
    "maze puzzle.reading.goal.spot",
    "maze puzzle.reading.start.spot",
    "maze puzzle.reading.tones",
    // Any other syntax finds no edges, or the same.
    "maze puzzle.reading.syntax",
    // The steps of a table's further columns must prove them, whatever this says.
    "coins proof.others.by_search",
    // The only other kind that the same fields make is giving up, which claims nothing.
    "clock result.kind",
    "fold result.found",
    "maze result.kind",
    "odds result.kind",
];

/// The solver trusts these parts of a puzzle, so it is asked without them.
pub const HINTS: &[(&str, &str)] = &[("coins", "/puzzle/question/known")];

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Infinite where there is none, as with the steps of what is impossible.
pub fn number(value: &Value) -> i64 {
    value.as_i64().or_else(|| value.as_str()?.parse().ok()).unwrap_or(i64::MAX)
}

fn length(list: &Value) -> i64 {
    list.as_array().map_or(i64::MAX, |list| list.len() as i64)
}

fn at_least(own: &Value) -> i64 {
    number(&own["result"]["at_least"])
}

pub fn gave_up(own: &Value) -> bool {
    own["verdict"] == "gave-up"
}

fn same_value(own: &Value, solvers: &Value) -> bool {
    own["value"] == solvers["value"]
}

/// The solver's answer to the puzzle with some other fields.
fn ask(own: &Value, fields: Value) -> Value {
    let mut asked = own.clone();
    asked["puzzle"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    solver_on(&asked).unwrap_or_default()
}

fn is_within_count(own: &Value, _: &Value) -> bool {
    let count =
        if own["family"] == "hexagon" { json!({ "kind": "count" }) } else { json!("count") };
    at_least(own)
        <= ask(own, json!({ "question": count }))["value"]
            .as_str()
            .map_or(0, |count| count.parse().unwrap())
}

/// A construction has only the one set of weighings.
fn weighings_prove(own: &Value, solvers: &Value) -> bool {
    let [best, built] = [own, solvers].map(|answer| &answer["result"]["best"]);
    let is_built = own["puzzle"]["question"]["kind"] == "construct" && !gave_up(own);
    let verify = json!({ "kind": "verify", "weighings": best["weighings"], "coin": best["coin"] });
    (!is_built || best["weighings"] == built["weighings"])
        && ask(own, json!({ "question": verify }))["value"] == "proof"
}

/// The fewest moves that are left after these, from the start in `setup`.
fn moves_left(own: &Value, setup: &Value, moves: &[Value]) -> i64 {
    let mut asked = own.clone();
    asked["puzzle"] = setup.clone();
    let replay = json!({ "kind": "replay", "moves": moves });
    number(&ask(&asked, json!({ "metric": own["puzzle"]["metric"], "question": replay }))["value"])
}

fn designs_are_as_hard(own: &Value, solvers: &Value) -> bool {
    let [designs, best] = [own, solvers].map(|answer| items(&answer["result"]["designs"]));
    let lengths =
        |designs: &[Value]| Vec::from_iter(designs.iter().map(|one| length(&one["moves"])));
    let is_ranked = match lengths(designs) {
        so_far if gave_up(own) => so_far.iter().rev().is_sorted() && so_far[0] == at_least(own),
        finished => finished == lengths(best),
    };
    let needs_its_moves = |design: &Value| {
        moves_left(own, design, &[]) == length(&design["moves"])
            && moves_left(own, design, items(&design["moves"])) == 0
    };
    is_ranked && designs.iter().all(needs_its_moves)
}

/// Whether some pieces of a short chain add up to each number of links.
fn pieces_pay(own: &Value) -> bool {
    let links = number(&own["result"]["links"]);
    let cuts = Vec::from_iter(items(&own["result"]["cut_links"]).iter().map(number));
    let ends = match own["puzzle"]["closed"] == true {
        true => [&cuts[..], &[cuts[0] + links]].concat(),
        false => [&[0], &cuts[..], &[links + 1]].concat(),
    };
    let pieces = ends.windows(2).map(|pair| pair[1] - pair[0] - 1).chain(cuts.iter().map(|_| 1));
    pieces.fold(1_u128, |sums, piece| sums | sums << piece) == (2 << links) - 1
}
