//! Drawings with thin walls: lines of posts and `---`, and between them lines of `|` and marks.

use std::collections::BTreeMap;

use munchhausen_core::Error;
use munchhausen_core::input::{Allowance, Source};

use super::super::grid::{Grid, Side};
use super::super::labyrinth::{Ends, Labyrinth, Passages, Plan};
use super::{floors, signs};

pub(super) fn is_post(sign: char) -> bool {
    matches!(sign, '+' | 'o')
}

fn posts(line: &str) -> impl Iterator<Item = usize> {
    signs(line).enumerate().filter(|(_, (_, sign))| is_post(*sign)).map(|(column, _)| column)
}

fn has_posts(line: &str) -> bool {
    posts(line).next().is_some()
}

struct Reader<'a> {
    source: &'a Source,
    /// The columns in which posts and upright walls stand.
    ruler: Vec<usize>,
    grid: Grid,
    ends: Ends,
    /// Each `U` (true) and `D`, by its cell.
    stairs: BTreeMap<(u32, bool), &'a str>,
    /// The cells that have a gap in the outer wall.
    gaps: Vec<u32>,
}

pub(super) fn read(source: &Source, allowance: &mut Allowance<'_>) -> Result<Labyrinth, Error> {
    let floors = floors(source.text(), |line| line.trim().is_empty(), allowance)?;
    let floors = rejoin_open_rows(floors);
    let fullest = floors.iter().flatten().rev().max_by_key(|line| posts(line).count());
    allowance.spend(fullest.map_or(0, |line| posts(line).count()) * size_of::<usize>())?;
    let ruler: Vec<usize> = fullest.into_iter().flat_map(|line| posts(line)).collect();
    let rows = |lines: &Vec<&str>| lines.iter().filter(|line| has_posts(line)).count();
    let height = floors.iter().map(rows).max().unwrap_or(0).saturating_sub(1);
    let width = ruler.len().saturating_sub(1);
    if width == 0 || height == 0 || ruler.windows(2).any(|pair| pair[1] == pair[0] + 1) {
        return Err(Error::new("the drawing has no cells between its posts")
            .with_help("draw a cell as +---+ above and below |   |"));
    }
    let grid = Grid::solid(width as u64, height as u64, floors.len() as u64)?;
    allowance.spend(grid.places() as usize + grid.open.bytes.len())?;
    let grid = Grid { thin: true, ..grid.with_sides_shut() };
    let (ends, stairs, gaps) = Default::default();
    let mut reader = Reader { source, ruler, grid, ends, stairs, gaps };
    for (lines, floor) in floors.iter().zip(0..) {
        reader.floor(lines, floor, allowance)?;
    }
    reader.join_stairs()?;

    let Reader { grid, mut ends, gaps, .. } = reader;
    if let ([], [], &[entrance, exit]) = (&ends.starts[..], &ends.goals[..], &gaps[..]) {
        ends = Ends { starts: vec![entrance], goals: vec![exit] };
    }
    Ok(Labyrinth { plan: Plan::Grid(grid), ends })
}

/// A row that is open from side to side is a blank line too. It follows a line of posts that is
/// no floor's last: one that stands alone, or whose neighbour after the blank does.
fn rejoin_open_rows(blocks: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let mut floors: Vec<Vec<&str>> = Vec::new();
    for block in blocks {
        match floors.last_mut() {
            Some(floor) if floor.len() == 1 || block.len() == 1 => {
                floor.push("");
                floor.extend(block);
            }
            _ => floors.push(block),
        }
    }
    floors
}

impl<'a> Reader<'a> {
    fn floor(
        &mut self,
        lines: &[&'a str],
        floor: u32,
        allowance: &mut Allowance<'_>,
    ) -> Result<(), Error> {
        let walls: Vec<usize> = (0..lines.len()).filter(|&line| has_posts(lines[line])).collect();
        if let Some(line) = [lines[0], lines[lines.len() - 1]].iter().find(|l| !has_posts(l)) {
            let message = "a floor must begin and end with a line of posts, such as +---+";
            return Err(self.source.error_in(line, message));
        }
        let last_post = lines.iter().filter_map(|line| posts(line).last()).max().unwrap_or(0);
        let width = self.ruler.partition_point(|&post| post < last_post).min(self.ruler.len() - 1);
        let mut above = self.level_walls(lines[0])?;
        for (pair, y) in walls.windows(2).zip(0..) {
            let Some((&first, taller)) = lines[pair[0] + 1..pair[1]].split_first() else {
                let message = "a row of cells is missing above this line of posts";
                return Err(self.source.error_in(lines[pair[1]], message));
            };
            let row = self.grid.place(0, y, floor);
            let upright = self.cells(first, row, width)?;
            allowance.check()?;
            for &line in taller {
                allowance.check()?;
                if self.cells(line, row, width)? != upright {
                    let message =
                        "these walls differ from those above; is a line of posts missing?";
                    return Err(self.source.error_in(line, message));
                }
            }
            let below = self.level_walls(lines[pair[1]])?;
            for (x, place) in (0..width).zip(row..) {
                self.grid.open.insert(place);
                let sides = [
                    (Side::North, above[x], y == 0),
                    (Side::West, upright[x], x == 0),
                    (Side::East, upright[x + 1], x + 1 == width),
                    (Side::South, below[x], pair[1] + 1 == lines.len()),
                ];
                for (side, _, is_outer) in sides.into_iter().filter(|&(_, wall, _)| !wall) {
                    self.grid.join(place, side);
                    self.gaps.extend(is_outer.then_some(place));
                }
            }
            above = below;
        }
        Ok(())
    }

    /// For each column of cells, whether this line of posts has a wall there.
    fn level_walls(&self, line: &str) -> Result<Vec<bool>, Error> {
        let mut dashes = vec![(0, line); self.ruler.len() - 1];
        for (column, (mark, sign)) in signs(line.trim_end()).enumerate() {
            match (sign, self.ruler.binary_search(&column)) {
                (' ', _) | ('+' | 'o' | '-' | '|', Ok(_)) => {}
                ('-', Err(next)) if (1..self.ruler.len()).contains(&next) => {
                    dashes[next - 1] = (dashes[next - 1].0 + 1, mark);
                }
                _ => return Err(self.misplaced(mark, sign)),
            }
        }
        let is_wall = |((count, mark), posts): ((usize, &str), &[usize])| match count {
            0 => Ok(false),
            _ if count == posts[1] - posts[0] - 1 => Ok(true),
            _ => Err(self.source.error_in(mark, "this wall does not reach from post to post")),
        };
        dashes.into_iter().zip(self.ruler.windows(2)).map(is_wall).collect()
    }

    /// Notes the marks in a line of cells. Returns, for each post, whether a wall stands below it.
    fn cells(&mut self, line: &'a str, row: u32, width: usize) -> Result<Vec<bool>, Error> {
        let mut upright = vec![false; self.ruler.len()];
        for (column, (mark, sign)) in signs(line.trim_end()).enumerate() {
            match (sign.to_ascii_uppercase(), self.ruler.binary_search(&column)) {
                (' ' | '.', _) => {}
                ('|', Ok(post)) => upright[post] = true,
                (letter @ ('S' | 'G' | 'E' | 'U' | 'D'), Err(next))
                    if (1..=width).contains(&next) =>
                {
                    let place = row + next as u32 - 1;
                    match letter {
                        'S' => self.ends.mark_start(place, self.source, mark)?,
                        'U' | 'D' => _ = self.stairs.insert((place, letter == 'U'), mark),
                        _ => self.ends.goals.push(place),
                    }
                }
                _ => return Err(self.misplaced(mark, sign)),
            }
        }
        Ok(upright)
    }

    fn misplaced(&self, mark: &str, sign: char) -> Error {
        let message = match sign.to_ascii_uppercase() {
            _ if is_post(sign) || sign == '|' => "is out of line with the posts",
            '-' => "is not between two posts",
            'S' | 'G' | 'E' | 'U' | 'D' => "is not inside a cell",
            _ => "has no meaning in a drawing",
        };
        let name = if sign == '\t' { "a tab".into() } else { format!("`{mark}`") };
        self.source
            .error_in(mark, format!("{name} {message}"))
            .with_help("posts are + or o, walls --- and |, and a cell may hold S, G, U and D")
    }

    /// The first stair must lead to a later floor, which tells whether the floors go up or down.
    fn join_stairs(&mut self) -> Result<(), Error> {
        self.grid.top_first = self.stairs.keys().next().is_some_and(|&(_, is_up)| !is_up);
        for (&(place, is_up), mark) in &self.stairs {
            let side = if is_up { self.grid.up() } else { self.grid.up().opposite() };
            if !self.stairs.contains_key(&(self.grid.beyond(place, side), !is_up)) {
                let lacking = if is_up { "D in the cell above" } else { "U in the cell below" };
                return Err(self
                    .source
                    .error_in(mark, format!("this {mark} has no {lacking} it"))
                    .with_help("a stair is a U and a D in the same cell of neighbouring floors"));
            }
            self.grid.join(place, side);
        }
        Ok(())
    }
}
