//! PNG pictures: a pixel a cell. Rows are decoded one at a time, straight into bits.

use std::io::Cursor;

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use png::{BitDepth, ColorType, Decoder, DecodingError, Info, Transformations};

use super::super::grid::Grid;
use super::super::labyrinth::{Ends, Labyrinth, Plan};

/// The first column and row of each pass of an interlaced picture, and its steps across and down.
const ADAM7: [[u32; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    allowance: &mut Allowance<'_>,
) -> Result<Labyrinth, Error> {
    let damaged = |cause: DecodingError| {
        let name = if name == "-" { "standard input" } else { name };
        Error::new(format!("{name} is not a whole PNG picture: {cause}"))
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().map_err(damaged)?;
    let mut grid = Grid::solid(header.width.into(), header.height.into(), 1)?;
    let has_few_shades = matches!(header.color_type, ColorType::Indexed | ColorType::Grayscale)
        && header.bit_depth != BitDepth::Sixteen
        && !header.interlaced;
    let fill = if has_few_shades { fill_by_table } else { fill_by_pixel };
    allowance.spend(bytes.len() + grid.open.bytes.len())?;
    fill(decoder, &mut grid, allowance).map_err(damaged)??;
    Ok(Labyrinth { plan: Plan::Grid(grid), ends: Ends::default() })
}

/// Every open pixel of the top edge is a start, and every one of the bottom edge a goal.
pub(super) fn with_openings(mut labyrinth: Labyrinth) -> Labyrinth {
    if let Plan::Grid(grid) = &labyrinth.plan {
        let opening = |y| {
            let row = (0..grid.width).map(|x| grid.place(x, y, 0));
            row.filter(|&place| grid.open.has(place)).collect()
        };
        labyrinth.ends = Ends { starts: opening(0), goals: opening(grid.height - 1) };
    }
    labyrinth
}

/// Whether there are walls, and none of them touches an edge.
pub(super) fn has_margin(grid: &Grid) -> bool {
    let is_open = |x, y| grid.open.has(grid.place(x, y, 0));
    (0..grid.width).all(|x| is_open(x, 0) && is_open(x, grid.height - 1))
        && (0..grid.height).all(|y| is_open(0, y) && is_open(grid.width - 1, y))
        && grid.open.count() < grid.cell_count()
}

/// Whether a pixel, laid over white, is at least half as bright as white, by the luma of BT.601.
#[inline]
fn is_light([red, green, blue, alpha]: [u64; 4], full: u64) -> bool {
    let darkness = 1000 * full - (299 * red + 587 * green + 114 * blue);
    2 * darkness * alpha <= 1000 * full * full
}

type Png<'a> = Decoder<Cursor<&'a [u8]>>;
/// The outer error is a damaged picture; the inner one is a limit.
type Filled = Result<Result<(), Error>, DecodingError>;

/// With at most 256 shades, a table turns each byte of a row into the bits of its pixels.
fn fill_by_table(decoder: Png<'_>, grid: &mut Grid, allowance: &Allowance<'_>) -> Filled {
    let mut reader = decoder.read_info()?;
    let depth = reader.info().bit_depth as usize;
    let per_byte = 8 / depth;
    let table: [u8; 256] = std::array::from_fn(|byte| {
        let shade = |pixel| byte >> (8 - depth * (pixel + 1)) & ((1 << depth) - 1);
        (0..per_byte).map(|at| u8::from(is_light_shade(reader.info(), shade(at))) << at).sum()
    });
    let width = grid.width as usize;
    for y in 0..grid.height {
        if let stop @ Err(_) = allowance.check() {
            return Ok(stop);
        }
        let Some(row) = reader.next_row()? else { break };
        let first = grid.place(0, y, 0) as usize / 8;
        let bits = &mut grid.open.bytes[first..=first + width / 8];
        if depth == 1 {
            bits.iter_mut().zip(row.data()).for_each(|(bits, &byte)| *bits = table[byte as usize]);
        } else {
            for (bits, bytes) in bits.iter_mut().zip(row.data().chunks(depth)) {
                let later_first = bytes.iter().rev();
                *bits = later_first.fold(0, |all, &byte| all << per_byte | table[byte as usize]);
            }
        }
        // The padding of a row's last byte is border.
        bits[width / 8] &= (1 << (width % 8)) - 1;
    }
    reader.finish().map(Ok)
}

fn is_light_shade(info: &Info<'_>, shade: usize) -> bool {
    let transparency = info.trns.as_deref().unwrap_or_default();
    if info.color_type == ColorType::Grayscale {
        let is_clear = transparency.last().is_some_and(|&clear| usize::from(clear) == shade);
        return is_clear || shade >> (info.bit_depth as u8 - 1) == 1;
    }
    let palette = info.palette.as_deref().unwrap_or_default();
    let colour = palette.as_chunks().0.get(shade);
    let [red, green, blue] = colour.copied().unwrap_or([0; 3]);
    let alpha = transparency.get(shade).copied().unwrap_or(u8::MAX);
    is_light([red, green, blue, alpha].map(u64::from), u8::MAX.into())
}

fn fill_by_pixel(mut decoder: Png<'_>, grid: &mut Grid, allowance: &Allowance<'_>) -> Filled {
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let (colour, depth) = reader.output_color_type();
    let fill_row = match (colour.samples(), depth == BitDepth::Sixteen) {
        (1, false) => fill_row::<1, 1>,
        (2, false) => fill_row::<2, 1>,
        (3, false) => fill_row::<3, 1>,
        (_, false) => fill_row::<4, 1>,
        (1, true) => fill_row::<1, 2>,
        (2, true) => fill_row::<2, 2>,
        (3, true) => fill_row::<3, 2>,
        (_, true) => fill_row::<4, 2>,
    };
    let passes: &[[u32; 4]] = if reader.info().interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    for &[left, top, across, down] in passes {
        let height = if left < grid.width { grid.height } else { 0 };
        for y in (top..height).step_by(down as usize) {
            if let stop @ Err(_) = allowance.check() {
                return Ok(stop);
            }
            let Some(row) = reader.next_row()? else { break };
            let first = grid.place(left, y, 0);
            fill_row(row.data(), &mut grid.open.bytes, first, across);
        }
    }
    reader.finish().map(Ok)
}

fn fill_row<const SAMPLES: usize, const BYTES: usize>(
    row: &[u8],
    open: &mut [u8],
    mut place: u32,
    across: u32,
) {
    let full = (1 << (8 * BYTES)) - 1;
    for pixel in row.chunks_exact(SAMPLES * BYTES) {
        let sample = |index: usize| {
            pixel[index * BYTES..][..BYTES].iter().fold(0, |all, &byte| all << 8 | u64::from(byte))
        };
        let [red, green, blue] = [0, 1, 2].map(|index| sample(if SAMPLES < 3 { 0 } else { index }));
        let alpha = if SAMPLES.is_multiple_of(2) { sample(SAMPLES - 1) } else { full };
        open[place as usize / 8] |=
            u8::from(is_light([red, green, blue, alpha], full)) << (place % 8);
        place += across;
    }
}
