//! A maze and its answer in words.

use dashu_int::UBig;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};
use rustc_hash::FxHashMap;

use super::flood::Flood;
use super::grid::Grid;
use super::labyrinth::{Ends, Labyrinth, Passages, Plan};
use super::network::Network;
use super::puzzle::{Method, Puzzle, Stored};
use super::read::{Choices, Format};
use super::route::Route;
use super::{Outcome, board};

/// Past these, the words abridge.
const MOST_COLUMNS: u32 = 170;
const MOST_LINES: u32 = 260;
const MOST_MOVES: usize = 200;
const MOST_ROWS: usize = 60;

pub(super) fn headline(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let Outcome::Shortest { length, count, .. } = outcome else {
        return match outcome {
            Outcome::GaveUp => "No route was found, and none was ruled out.".into(),
            _ => "Impossible: there is no route from the start to a goal.".into(),
        };
    };
    let length = if puzzle.maze.format() == Format::Edges || puzzle.rules.diagonal {
        format!("length {length}")
    } else {
        counted(length, "step")
    };
    match count.as_ref().map(ToString::to_string).as_deref() {
        None => format!("The shortest route has {length}."),
        Some("1") => format!("There is 1 shortest route, of {length}."),
        Some(count) => format!("There are {count} shortest routes, of {length}."),
    }
}

pub(super) fn ask(puzzle: &Puzzle) -> String {
    let [start, goal] = own_ends(puzzle);
    let start = puzzle.rules.from.clone().unwrap_or(start);
    let goal = match &puzzle.rules.to[..] {
        [] => goal,
        [goal] => goal.clone(),
        goals => format!("the nearest of {}", listed(goals)),
    };
    let verb = if puzzle.count { "Count the shortest routes" } else { "Find the shortest route" };
    format!("{verb} from {start} to {goal}.")
}

fn own_ends(puzzle: &Puzzle) -> [String; 2] {
    match (puzzle.choices().as_deref(), puzzle.maze.format()) {
        (Some(Choices::Picture(sighting)), _) => sighting.ends().map(Option::unwrap_or_default),
        (Some(Choices::Unmade), _) => ["its start", "its goal"].map(String::from),
        (_, Format::Picture) => ["the top edge", "the bottom edge"].map(String::from),
        _ => ["S", "G"].map(String::from),
    }
}

/// How the input was read, wherever there was a choice.
fn add_reading(report: &mut Report, puzzle: &Puzzle) {
    let has_lengths = matches!(puzzle.loaded(), Some(Labyrinth { plan: Plan::Network(it), .. }) if it.has_lengths);
    let [start, goal] = own_ends(puzzle);
    let mut lines = match puzzle.choices().as_deref() {
        Some(Choices::Edges(columns)) if puzzle.loaded().is_some() => columns.words(has_lengths),
        Some(Choices::Picture(sighting)) => sighting.words(),
        _ if puzzle.maze.format() == Format::Matrix => {
            vec!["In the matrix, 1 is a wall and 0 is open.".into()]
        }
        _ => return,
    };
    if puzzle.maze.format() == Format::Picture {
        lines.extend(puzzle.rules.from.is_none().then(|| format!("The start is {start}.")));
        lines.extend(puzzle.rules.to.is_empty().then(|| format!("The goal is {goal}.")));
    }
    if let Some((first, rest)) = lines.split_first() {
        rest.iter().fold(report.gap().aside(first), Report::aside);
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(ask(puzzle));
    if puzzle.rules.diagonal {
        report.line("A diagonal step has length sqrt(2), and may cut no corner.");
    }
    if puzzle.rules.directed {
        report.line("Each passage is one-way.");
    }
    match puzzle.loaded() {
        Some(Labyrinth { plan: Plan::Grid(grid), ends }) => {
            if grid.floors > 1 && grid.thin {
                report
                    .line("Stairs lead up or down, as marked, to the same cell of the next floor.");
            }
            add_board(&mut report, grid, ends, FxHashMap::default);
        }
        Some(Labyrinth { plan: Plan::Network(network), .. }) => {
            let rows = network.edges.iter().map(|edge| {
                vec![network.name(edge.from), network.name(edge.to), network.written(&edge.length)]
            });
            add_table(&mut report, &["from", "to", "length"], rows);
        }
        None => {}
    }
    add_reading(&mut report, puzzle);
    add_recipe(&mut report, puzzle);
    report
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Report {
    let mut report = Report::new(headline(puzzle, outcome));
    let place = if puzzle.maze.format() == Format::Edges { Network::PLACE } else { Grid::PLACE };
    match (outcome, puzzle.loaded()) {
        (Outcome::GaveUp, _) | (_, None) => {}
        (Outcome::Shortest { route, count, .. }, Some(labyrinth)) => {
            add_route(&mut report, puzzle, labyrinth, route);
            report.paragraph(format!(
                "No route is shorter: numbering the {place}s by their distance from the start proves it."
            ));
            if puzzle.count && count.is_none() {
                report.line("The shortest routes were not counted to the end.");
            }
            if matches!(&labyrinth.plan, Plan::Network(list) if count.is_some() && list.has_twins())
            {
                report.line("The list repeats an edge; each line counts as a passage of its own.");
            }
        }
        (Outcome::CutOff { region }, Some(labyrinth)) => {
            let region = counted(region, place);
            report.line(format!("The start is cut off in a region of {region}."));
            add_region(&mut report, labyrinth);
        }
    }
    if let Some(method) = puzzle.method {
        let shown = match method {
            Method::Flood => format!("the {place}s are numbered, and the route is traced back"),
            Method::Prune => "blind alleys and detours are erased".into(),
            Method::String => "a string model is pulled taut".into(),
        };
        report.paragraph(format!("In the page of --html, {shown} step by step."));
    }
    add_reading(&mut report, puzzle);
    add_recipe(&mut report, puzzle);
    report
}

fn add_route(report: &mut Report, puzzle: &Puzzle, labyrinth: &Labyrinth, route: &Route) {
    let Ok(walk) = route.follow(labyrinth) else { return };
    let (ends, floods) = (&labyrinth.ends, puzzle.method == Some(Method::Flood));
    match &labyrinth.plan {
        Plan::Grid(grid) => {
            // A maze that was just made is shown unspoilt.
            let is_new = matches!(puzzle.maze, Stored::Made(_)) && puzzle.method.is_none();
            add_board(report, grid, ends, || match (floods, is_new) {
                (true, _) => {
                    distances(grid, ends).map(|(cell, at)| (cell, short(grid, &at))).collect()
                }
                (_, true) => FxHashMap::default(),
                _ => walk.places.iter().map(|&cell| (cell, "*".into())).collect(),
            });
            if let (Route::Cells { moves, .. }, &[start, .., goal]) = (route, &walk.places[..]) {
                report.paragraph(format!("From {} to {}:", grid.name(start), grid.name(goal)));
                let moves: Vec<&str> = moves.split_whitespace().collect();
                report.block(moves[..moves.len().min(MOST_MOVES)].chunks(25).map(|l| l.join(" ")));
                add_abridged(report, moves.len(), MOST_MOVES, "moves");
            }
        }
        Plan::Network(network) => {
            let mut total = UBig::ZERO;
            let rows = walk.places.iter().enumerate().map(|(index, &node)| {
                let before = index.checked_sub(1).map(|index| walk.places[index]);
                let passage = before.and_then(|before| network.passage(before, node));
                total += passage.unwrap_or(&UBig::ZERO);
                let passage = passage.map(|length| network.written(length)).unwrap_or_default();
                vec![network.name(node), passage, network.written(&total)]
            });
            add_table(report, &["node", "passage", "so far"], rows);
            if floods {
                report.paragraph("Every node that can be reached, nearest first:");
                add_distances(report, network, ends);
            }
        }
    }
}

fn add_region(report: &mut Report, labyrinth: &Labyrinth) {
    let ends = &labyrinth.ends;
    match &labyrinth.plan {
        Plan::Grid(grid) => add_board(report, grid, ends, || {
            distances(grid, ends).map(|(cell, _)| (cell, "~".into())).collect()
        }),
        Plan::Network(network) => add_distances(report, network, ends),
    }
}

fn distances<P: Passages>(passages: &P, ends: &Ends) -> impl Iterator<Item = (u32, P::Length)> {
    Flood::new(passages, &ends.starts)
        .flat_map(|ring| ring.places.into_iter().map(move |place| (place, ring.distance.clone())))
}

/// A distance that fits in a cell: one decimal place stands for a surd.
pub(super) fn short<P: Passages>(passages: &P, length: &P::Length) -> String {
    match passages.written(length) {
        surd if surd.contains("sqrt") => format!("{:.1}", passages.roughly(length)),
        exact => exact,
    }
}

fn add_distances(report: &mut Report, network: &Network, ends: &Ends) {
    let rows =
        distances(network, ends).map(|(node, at)| vec![network.name(node), network.written(&at)]);
    add_table(report, &["node", "distance"], rows);
}

fn add_board(
    report: &mut Report,
    grid: &Grid,
    ends: &Ends,
    labels: impl FnOnce() -> FxHashMap<u32, String>,
) {
    let (across, down) = if grid.thin { (4, 2) } else { (1, 1) };
    if grid.width * across > MOST_COLUMNS || (grid.height * down + 2) * grid.floors > MOST_LINES {
        let size = grid.size();
        report.gap().aside(format!("The {size} maze is too large to print here; --png draws it."));
        return;
    }
    let labels = labels();
    report.block(board::lines(grid, ends, |cell| labels.get(&cell).cloned()));
}

fn add_table(report: &mut Report, titles: &[&str], mut rows: impl Iterator<Item = Vec<String>>) {
    let shown: Vec<_> = rows.by_ref().take(MOST_ROWS).collect();
    report.table(titles, &shown);
    add_abridged(report, shown.len() + rows.count(), MOST_ROWS, "rows");
}

fn add_abridged(report: &mut Report, all: usize, most: usize, what: &str) {
    if all > most {
        report.paragraph(format!("Abridged: these are the first {most} of {all} {what}."));
    }
}

fn add_recipe(report: &mut Report, puzzle: &Puzzle) {
    if let Stored::Made(recipe) = &puzzle.maze {
        let (loops, seed) = (counted(recipe.loops, "loop"), &recipe.seed);
        report.gap().aside(format!("Made with {loops}; --seed {seed} makes it again."));
    }
}
