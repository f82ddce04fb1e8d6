//! A grid as shapes.

use munchhausen_core::picture::{Anchor, Ink, Point, Shape};

use super::super::bits::Bits;
use super::super::grid::{Grid, Side};
use super::super::labyrinth::Ends;
use super::floors::Floors;
use super::{Backdrop, lines, overlay, raster};

/// The walls of a larger grid are pixels, and not shapes.
const MOST_CELLS: u32 = 300_000;
const PAGE: f64 = 800.0;
const LARGEST_CELL: f64 = 40.0;
const LEAST_LETTERED_CELL: f64 = 9.0;
const ARROW: f64 = 18.0;

#[derive(Clone, Copy)]
struct Scale {
    floors: Floors,
    unit: f64,
    /// Room for the name of the first floor, or for the arrow at an entrance.
    top: f64,
}

impl Scale {
    fn of(grid: &Grid) -> Self {
        let floors = Floors::of(grid);
        let unit = (PAGE / f64::from(floors.size[0].max(floors.size[1]))).min(LARGEST_CELL);
        let top = if grid.floors > 1 { 0.7 * unit } else { 0.0 };
        Self { floors, unit, top: if grid.thin { top.max(ARROW) } else { top } }
    }

    /// A point of a cell, from (0, 0) at its top left to (1, 1).
    fn point(&self, cell: [u32; 3], (across, down): Point) -> Point {
        let [x, y] = self.floors.corner(cell).map(f64::from);
        ((x + across) * self.unit, self.top + (y + down) * self.unit)
    }
}

pub(super) fn sheet<'a>(grid: &'a Grid, ends: &Ends, has_doors: bool) -> Backdrop<'a> {
    let scale = Scale::of(grid);
    let unit = scale.unit;
    let at = move |place| scale.point(grid.cell(place), (0.5, 0.5));
    let is_whole = grid.cell_count() <= MOST_CELLS;
    let (mut shapes, mut letters) = (Vec::new(), Vec::new());
    for floor in 0..grid.floors {
        let corner = scale.point([0, 0, floor], (0.0, 0.0));
        let size = [grid.width, grid.height].map(|side| f64::from(side) * unit);
        let rim = Shape::rect(corner, size[0], size[1]).fill(Ink::None);
        // A page finds the cell under a click from this.
        let cells = format!(
            "{} {} {}",
            grid.width,
            grid.height,
            if grid.floors > 1 { format!(",{floor}") } else { String::new() }
        );
        shapes.push(
            rim.stroke(if has_doors { Ink::None } else { Ink::Faint }, 1.0)
                .with("data-cells", cells),
        );
        if grid.floors > 1 {
            let name = format!("floor {floor}");
            let name = Shape::text(
                (corner.0 + if has_doors { unit } else { 0.0 }, corner.1 - 0.35 * unit),
                0.38 * unit,
                name,
            );
            shapes.push(name.anchor(Anchor::Start).fill(Ink::Grey));
        }
    }
    let doors = [(ends.starts.first(), Side::North), (ends.goals.first(), Side::South)];
    let doors = Vec::from_iter(
        doors.into_iter().filter(|_| has_doors).filter_map(|(place, side)| Some((*place?, side))),
    );
    for &(place, side) in &doors {
        let (x, y) = at(place);
        let top = if side == Side::North { y - unit / 2.0 - ARROW } else { y + unit / 2.0 };
        let (tail, tip) = ((x, top + 2.0), (x, top + ARROW));
        shapes.push(Shape::line([tail, (x, tip.1 - 6.0)]).stroke(Ink::Good, 2.5));
        shapes.push(Shape::arrowhead(tail, tip, 10.0, Ink::Good));
    }
    let [width, height] = scale.floors.size.map(|side| f64::from(side) * unit);
    let raster = match &grid.picture {
        Some(bytes) => overlay::as_png(bytes),
        None => (!is_whole).then(|| raster::walls(grid)).flatten().map(Into::into),
    };
    if let Some(png) = raster {
        shapes.push(Shape::png((0.0, scale.top), width, height, &png, unit >= 2.0));
    } else {
        shapes.push(blocks(grid, |cell| !grid.open.has(cell)).fill(Ink::Dark));
        shapes.extend(thin_walls(grid, scale, &doors));
    }
    for (places, letter, tint) in [(&ends.starts, "S", 2), (&ends.goals, "G", 0)] {
        let shown = || places.iter().step_by(places.len().div_ceil(1000)).map(|&place| at(place));
        shapes.push(super::dots(shown(), Ink::Tint(tint), (0.66 * unit).max(8.0)));
        if unit >= LEAST_LETTERED_CELL {
            let discs = super::dots(shown(), Ink::Tint(tint), 0.6 * unit);
            letters.push(discs);
            letters.extend(shown().map(|point| Shape::text(point, 0.5 * unit, letter).bold()));
        }
    }
    Backdrop {
        width,
        height: height + scale.top + if has_doors { ARROW } else { 4.0 },
        unit,
        shapes,
        letters,
        at: Box::new(at),
        floor: Box::new(|place| grid.cell(place)[2]),
        abridged: None,
    }
}

/// The cells of a region, to be shaded.
pub(super) fn shading(grid: &Grid, region: &Bits) -> Option<Shape> {
    if grid.cell_count() <= MOST_CELLS {
        return Some(blocks(grid, |cell| region.has(cell)).fill(Ink::Bad));
    }
    let scale = Scale::of(grid);
    let [width, height] = scale.floors.size.map(|side| f64::from(side) * scale.unit);
    Some(Shape::png((0.0, scale.top), width, height, &raster::region(grid, region)?, false))
}

/// The chosen cells as one shape, a rectangle for each run of them in a row.
fn blocks(grid: &Grid, is_chosen: impl Fn(u32) -> bool) -> Shape {
    let scale = Scale::of(grid);
    let mut rectangles = Vec::new();
    for (y, floor) in (0..grid.floors).flat_map(|floor| (0..grid.height).map(move |y| (y, floor))) {
        let chosen: Vec<u32> =
            (0..grid.width).filter(|&x| is_chosen(grid.place(x, y, floor))).collect();
        for run in chosen.chunk_by(|a, b| a + 1 == *b) {
            let length = run.len() as f64;
            let corners = [(0.0, 0.0), (length, 0.0), (length, 1.0), (0.0, 1.0)];
            rectangles.push(corners.map(|corner| scale.point([run[0], y, floor], corner)));
        }
    }
    Shape::polygon(rectangles).stroke(Ink::None, 0.0)
}

/// The walls between cells, or the shores of a map, and a triangle for each stair.
fn thin_walls(grid: &Grid, scale: Scale, doors: &[(u32, Side)]) -> Vec<Shape> {
    let (mut walls, mut stairs) = (Vec::new(), Vec::new());
    for place in grid.open_cells() {
        let point = |within| scale.point(grid.cell(place), within);
        let sides = [
            (Side::North, (0.0, 0.0), (1.0, 0.0)),
            (Side::West, (0.0, 0.0), (0.0, 1.0)),
            (Side::South, (0.0, 1.0), (1.0, 1.0)),
            (Side::East, (1.0, 0.0), (1.0, 1.0)),
        ];
        for (side, from, to) in sides {
            let neighbour = grid.beyond(place, side);
            let is_drawn_already = neighbour < place && grid.open.has(neighbour);
            if grid.is_shut(place, side) && !is_drawn_already && !doors.contains(&(place, side)) {
                walls.push((point(from), point(to), 0.0));
            }
        }
        let triangles = [
            (grid.up(), [(0.68, 0.3), (0.92, 0.3), (0.8, 0.08)]),
            (grid.up().opposite(), [(0.08, 0.7), (0.32, 0.7), (0.2, 0.92)]),
        ];
        for (side, triangle) in triangles {
            if grid.thin && grid.through(place, side).is_some() {
                stairs.push(triangle.map(point));
            }
        }
    }
    vec![
        lines(walls).stroke(Ink::Dark, (scale.unit / 8.0).min(2.5)),
        Shape::polygon(stairs).fill(Ink::Accent).stroke(Ink::None, 0.0),
    ]
}
