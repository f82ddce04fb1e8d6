//! A grid as a PNG, at two bits a pixel. A maze that came as a picture keeps its size.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::super::Outcome;
use super::super::bits::Bits;
use super::super::flood::Flood;
use super::super::grid::{Grid, Side};
use super::super::puzzle::Puzzle;
use super::super::read::Format;
use super::floors::Floors;
use super::overlay;

/// Small mazes are enlarged towards this many pixels a side.
const PAGE: u32 = 1200;
const LARGEST_CELL: u32 = 32;
pub(super) const ROUTE: [u8; 3] = [230, 30, 30];
pub(super) const SHADE: [u8; 3] = [246, 209, 134];
const PALETTE: [[u8; 3]; 4] = [[255, 255, 255], [0, 0, 0], ROUTE, SHADE];

#[derive(Clone, Copy)]
enum Paint {
    Paper,
    Wall,
    Route,
    Shade,
}

struct Canvas<'a> {
    grid: &'a Grid,
    floors: Floors,
    /// The pixels from one cell to the next, and those of them that a thin wall takes.
    pitch: u32,
    wall: u32,
    size: [u32; 2],
    bytes: Vec<u8>,
}

/// The maze with its route or, if there is none, with the start's region shaded.
pub(in super::super) fn png(puzzle: &Puzzle, outcome: &Outcome) -> Option<Vec<u8>> {
    let labyrinth = puzzle.loaded()?;
    let (grid, ends) = labyrinth.as_grid()?;
    if let Some(bytes) = &grid.picture {
        return overlay::answer(bytes, labyrinth, outcome);
    }
    let [across, down] = Floors::of(grid).size;
    let pitch = match puzzle.maze.format() {
        Format::Picture => 1,
        _ => (PAGE / across.max(down)).clamp(1 + u32::from(grid.thin), LARGEST_CELL),
    };
    let mut canvas = Canvas::new(grid, pitch);
    match outcome {
        Outcome::Shortest { route, .. } => canvas.add_route(&route.follow(labyrinth).ok()?.places),
        Outcome::CutOff { .. } => {
            for cell in Flood::new(grid, &ends.starts).flat_map(|ring| ring.places) {
                canvas.fill_cell(cell, 0, Paint::Shade);
            }
        }
        Outcome::GaveUp => return None,
    }
    if pitch >= 8 {
        for (cells, middle) in [(&ends.starts, Paint::Route), (&ends.goals, Paint::Paper)] {
            for &cell in cells {
                canvas.fill_cell(cell, pitch / 6, Paint::Route);
                canvas.fill_cell(cell, pitch / 6 + pitch / 8, middle);
            }
        }
        canvas.add_stairs();
    }
    canvas.encode()
}

/// A made maze as a picture that can be read again: open above its first cell and below its last.
pub(in super::super) fn bare_png(grid: &Grid) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(grid, 2);
    canvas.fill([1, 0], [1, 1], Paint::Paper);
    canvas.fill([2 * grid.width - 1, 2 * grid.height], [1, 1], Paint::Paper);
    canvas.encode()
}

/// As small as shows every wall.
pub(super) fn walls(grid: &Grid) -> Option<Vec<u8>> {
    Canvas::new(grid, 1 + u32::from(grid.thin)).encode()
}

pub(super) fn region(grid: &Grid, region: &Bits) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(grid, 1 + u32::from(grid.thin));
    grid.open_cells()
        .filter(|&it| region.has(it))
        .for_each(|it| canvas.fill_cell(it, 0, Paint::Route));
    canvas.encode()
}

impl<'a> Canvas<'a> {
    /// With the walls painted.
    fn new(grid: &'a Grid, pitch: u32) -> Self {
        let floors = Floors::of(grid);
        let wall = if grid.thin { pitch.div_ceil(12) } else { 0 };
        let size = floors.size.map(|cells| cells * pitch + wall);
        let bytes = vec![0; size[0].div_ceil(4) as usize * size[1] as usize];
        let mut canvas = Self { grid, floors, pitch, wall, size, bytes };
        for floor in 0..grid.floors {
            for y in 0..grid.height {
                let [left, top] = floors.corner([0, y, floor]).map(|at| at * pitch);
                for (x, place) in (0..grid.width).zip(grid.place(0, y, floor)..) {
                    canvas.add_walls(place, [left + x * pitch, top]);
                }
            }
        }
        canvas
    }

    fn add_walls(&mut self, place: u32, [x, y]: [u32; 2]) {
        let (pitch, wall) = (self.pitch, self.wall);
        if !self.grid.open.has(place) {
            self.fill([x, y], [pitch + wall; 2], Paint::Wall);
        } else if self.grid.thin {
            let sides = [
                (Side::North, [x, y], [pitch + wall, wall]),
                (Side::West, [x, y], [wall, pitch + wall]),
                (Side::South, [x, y + pitch], [pitch + wall, wall]),
                (Side::East, [x + pitch, y], [wall, pitch + wall]),
            ];
            self.fill([x, y], [wall; 2], Paint::Wall);
            for (side, corner, size) in sides {
                if self.grid.is_shut(place, side) {
                    self.fill(corner, size, Paint::Wall);
                }
            }
        }
    }

    fn add_route(&mut self, cells: &[u32]) {
        let inside = self.pitch - self.wall;
        let inset = inside * 3 / 8;
        for &cell in cells {
            self.fill_cell(cell, inset, Paint::Route);
        }
        let grid = self.grid;
        for pair in cells.windows(2).filter(|pair| grid.cell(pair[0])[2] == grid.cell(pair[1])[2]) {
            let (from, to) = (self.inside(pair[0]), self.inside(pair[1]));
            for moved in 1..self.pitch {
                let between = |at: usize| {
                    let [from, to] = [from[at], to[at]].map(u64::from);
                    let [moved, pitch] = [moved, self.pitch].map(u64::from);
                    ((from * (pitch - moved) + to * moved) / pitch) as u32 + inset
                };
                self.fill([between(0), between(1)], [inside - 2 * inset; 2], Paint::Route);
            }
        }
    }

    /// A triangle that points up at the top right of a cell, or down at the bottom left.
    fn add_stairs(&mut self) {
        let (grid, rows) = (self.grid, self.pitch / 6 + 1);
        let far = self.pitch - self.wall - 2;
        for cell in grid.open_cells().filter(|_| grid.thin) {
            let [x, y] = self.inside(cell);
            for row in 0..rows {
                if grid.through(cell, grid.up()).is_some() {
                    self.fill(
                        [x + far + 1 - rows - row, y + 1 + row],
                        [2 * row + 1, 1],
                        Paint::Wall,
                    );
                }
                if grid.through(cell, grid.up().opposite()).is_some() {
                    self.fill([x + rows - row, y + far - row], [2 * row + 1, 1], Paint::Wall);
                }
            }
        }
    }

    /// The top left pixel of a cell, inside its walls.
    fn inside(&self, cell: u32) -> [u32; 2] {
        self.floors.corner(self.grid.cell(cell)).map(|at| at * self.pitch + self.wall)
    }

    fn fill_cell(&mut self, cell: u32, inset: u32, paint: Paint) {
        let side = self.pitch - self.wall - 2 * inset;
        self.fill(self.inside(cell).map(|at| at + inset), [side; 2], paint);
    }

    #[inline]
    fn fill(&mut self, [left, top]: [u32; 2], [width, height]: [u32; 2], paint: Paint) {
        let row_bytes = self.size[0].div_ceil(4) as usize;
        for y in top..top + height {
            for x in left..left + width {
                let byte = &mut self.bytes[y as usize * row_bytes + x as usize / 4];
                let shift = 6 - x % 4 * 2;
                *byte = *byte & !(3 << shift) | (paint as u8) << shift;
            }
        }
    }

    fn encode(&self) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size[0], self.size[1]);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Two);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.bytes).and_then(|()| writer.finish()).ok()?;
        Some(file)
    }
}
