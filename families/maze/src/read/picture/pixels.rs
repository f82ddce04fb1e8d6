//! A picture's pixels. A PNG is decoded a row at a time, as often as it is needed, so that a vast
//! one takes no more room than its bits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use png::{BitDepth, ColorType, Decoder, Info, Transformations};

use crate::grid::Grid;

/// Red, green, blue and opacity.
pub(crate) type Colour = [u16; 4];
pub(crate) type Rgb = [u8; 3];

pub(crate) struct Pixels<'a> {
    name: &'a str,
    bytes: &'a [u8],
    pub width: u32,
    pub height: u32,
    /// The samples of a pixel, and the bytes of a sample.
    layout: [usize; 2],
    /// All the rows, of a picture that cannot be read in their order.
    whole: Option<Vec<u8>>,
    /// Those of a PNG that has at most 256.
    shades: Option<Vec<Colour>>,
}

/// The format, if it is one of pictures.
pub(crate) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    // A text may open with "BM" or "P1" too, but it has no zero byte without a byte-order mark.
    image::guess_format(bytes).ok().filter(|_| bytes.contains(&0))
}

pub(crate) fn over_white([red, green, blue, alpha]: Colour) -> Rgb {
    let darkness = |sample| u32::from(u16::MAX - sample) * u32::from(alpha) / u32::from(u16::MAX);
    [red, green, blue].map(|sample| u8::MAX - (darkness(sample) >> 8) as u8)
}

fn damaged(name: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("{name} is not a whole PNG, JPEG, GIF or BMP picture: {cause}"))
}

impl<'a> Pixels<'a> {
    pub fn open(
        name: &'a str,
        bytes: &'a [u8],
        allowance: &mut Allowance<'_>,
    ) -> Result<Self, Error> {
        allowance.spend(bytes.len())?;
        if format(bytes) != Some(ImageFormat::Png) {
            return Self::decoded(name, bytes, allowance);
        }
        let mut decoder = Decoder::new(Cursor::new(bytes));
        let (width, height) = decoder.read_header_info().map_err(|it| damaged(name, it))?.size();
        Grid::stride(width.into(), height.into(), 1)?;
        decoder.set_transformations(Transformations::EXPAND);
        let mut reader = decoder.read_info().map_err(|cause| damaged(name, cause))?;
        let (colour, depth) = reader.output_color_type();
        let layout = [colour.samples(), depth as usize / 8];
        let (shades, mut whole) = (shades(reader.info()), None);
        if reader.info().interlaced {
            let size =
                reader.output_buffer_size().ok_or_else(|| damaged(name, "it is too large"))?;
            allowance.spend(size)?;
            reader.next_frame(whole.insert(vec![0; size])).map_err(|it| damaged(name, it))?;
        }
        Ok(Self { name, bytes, width, height, layout, whole, shades })
    }

    /// Any other format, turned as a camera says that it was held.
    fn decoded(
        name: &'a str,
        bytes: &'a [u8],
        allowance: &mut Allowance<'_>,
    ) -> Result<Self, Error> {
        // The decoder would paint what is missing of a JPEG grey: its last scan must have an end.
        let last = |marker| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
        if format(bytes) == Some(ImageFormat::Jpeg) && last(0xd9) < last(0xda) {
            return Err(damaged(name, "it is cut short"));
        }
        let damaged = |cause| damaged(name, cause);
        let format = image::guess_format(bytes).map_err(damaged)?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        Grid::stride(width.into(), height.into(), 1)?;
        allowance.spend(usize::try_from(2 * decoder.total_bytes()).unwrap_or(usize::MAX))?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        let (width, height) = (picture.width(), picture.height());
        let layout = [picture.color().channel_count().into(), 1];
        Ok(Self {
            name,
            bytes,
            width,
            height,
            layout,
            whole: Some(picture.into_bytes()),
            shades: None,
        })
    }

    /// The colours that it can have, if they are few.
    pub fn shades(&self) -> Option<&[Colour]> {
        self.shades.as_deref()
    }

    /// Visits each run of one colour within a row, in the order of reading: its first pixel, its
    /// length and the colour.
    pub fn runs(
        &self,
        allowance: &Allowance<'_>,
        visit: &mut dyn FnMut([u32; 2], u32, Colour),
    ) -> Result<(), Error> {
        let runs = match self.layout {
            [1, 1] => runs::<1, 1>,
            [2, 1] => runs::<2, 1>,
            [3, 1] => runs::<3, 1>,
            [_, 1] => runs::<4, 1>,
            [1, _] => runs::<2, 2>,
            [2, _] => runs::<4, 2>,
            [3, _] => runs::<6, 2>,
            [_, _] => runs::<8, 2>,
        };
        self.rows(Transformations::EXPAND, allowance, &mut |y, row| runs(y, row, visit))
    }

    fn rows(
        &self,
        transformations: Transformations,
        allowance: &Allowance<'_>,
        visit: &mut dyn FnMut(u32, &[u8]),
    ) -> Result<(), Error> {
        if let Some(whole) = &self.whole {
            let rows = whole.chunks((whole.len() / self.height.max(1) as usize).max(1));
            return rows
                .zip(0..)
                .try_for_each(|(row, y)| allowance.check().map(|()| visit(y, row)));
        }
        let damaged = |cause| damaged(self.name, cause);
        let mut decoder = Decoder::new(Cursor::new(self.bytes));
        decoder.set_transformations(transformations);
        let mut reader = decoder.read_info().map_err(damaged)?;
        for y in 0..self.height {
            allowance.check()?;
            let Some(row) = reader.next_row().map_err(damaged)? else { break };
            visit(y, row.data());
        }
        reader.finish().map_err(damaged)
    }

    /// A cell for each pixel.
    pub fn grid(
        &self,
        allowance: &mut Allowance<'_>,
        is_open: &dyn Fn(Colour) -> bool,
    ) -> Result<Grid, Error> {
        let mut grid = Grid::solid(self.width.into(), self.height.into(), 1)?;
        allowance.spend(grid.open.bytes.len())?;
        let Some(shades) = &self.shades else {
            self.runs(allowance, &mut |[x, y], length, colour| {
                if is_open(colour) {
                    let first = grid.place(x, y, 0);
                    (first..first + length).for_each(|place| _ = grid.open.insert(place));
                }
            })?;
            return Ok(grid);
        };
        // A table turns each byte of a row into the bits of its pixels.
        let depth = shades.len().ilog2() as usize;
        let (per_byte, width) = (8 / depth, self.width as usize);
        let table: [u8; 256] = std::array::from_fn(|byte| {
            let shade = |pixel| byte >> (8 - depth * (pixel + 1)) & ((1 << depth) - 1);
            (0..per_byte).map(|at| u8::from(is_open(shades[shade(at)])) << at).sum()
        });
        self.rows(Transformations::IDENTITY, allowance, &mut |y, row| {
            let first = grid.place(0, y, 0) as usize / 8;
            let bits = &mut grid.open.bytes[first..=first + width / 8];
            if depth == 1 {
                bits.iter_mut().zip(row).for_each(|(bits, &byte)| *bits = table[byte as usize]);
            } else {
                for (bits, bytes) in bits.iter_mut().zip(row.chunks(depth)) {
                    let later_first = bytes.iter().rev();
                    *bits = later_first.fold(0, |all, &it| all << per_byte | table[it as usize]);
                }
            }
            // The padding of a row's last byte is border.
            bits[width / 8] &= (1 << (width % 8)) - 1;
        })?;
        Ok(grid)
    }
}

fn runs<const SIZE: usize, const BYTES: usize>(
    y: u32,
    row: &[u8],
    visit: &mut dyn FnMut([u32; 2], u32, Colour),
) {
    let (samples, mut x) = (SIZE / BYTES, 0);
    for run in row.as_chunks::<SIZE>().0.chunk_by(|one, other| one == other) {
        let sample = |at| u16::from_be_bytes([run[0][at * BYTES], run[0][(at + 1) * BYTES - 1]]);
        let [red, green, blue] = [0, 1, 2].map(|at| sample(if samples < 3 { 0 } else { at }));
        let alpha = if samples.is_multiple_of(2) { sample(samples - 1) } else { u16::MAX };
        visit([x, y], run.len() as u32, [red, green, blue, alpha]);
        x += run.len() as u32;
    }
}

fn shades(info: &Info<'_>) -> Option<Vec<Colour>> {
    let is_grey = info.color_type == ColorType::Grayscale;
    let has_few = is_grey || info.color_type == ColorType::Indexed;
    if !has_few || info.bit_depth == BitDepth::Sixteen || info.interlaced {
        return None;
    }
    let last = (1_usize << info.bit_depth as u8) - 1;
    let transparency = info.trns.as_deref().unwrap_or_default();
    let palette = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    let colour = |shade: usize| {
        if is_grey {
            let is_clear = transparency.last().is_some_and(|&clear| usize::from(clear) == shade);
            let grey = (shade * 255 / last) as u8;
            return [grey, grey, grey, if is_clear { 0 } else { u8::MAX }];
        }
        let [red, green, blue] = palette.get(shade).copied().unwrap_or([0; 3]);
        [red, green, blue, transparency.get(shade).copied().unwrap_or(u8::MAX)]
    };
    Some((0..=last).map(|shade| colour(shade).map(|it| u16::from(it) * 257)).collect())
}
