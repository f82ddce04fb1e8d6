//! An answer drawn over the picture that the maze came as.

use std::borrow::Cow;
use std::io::Write;

use munchhausen_core::Run;
use munchhausen_core::input::Allowance;
use png::{ColorType, Compression, Encoder};

use super::raster::{ROUTE, SHADE};
use crate::Outcome;
use crate::bits::Bits;
use crate::flood::Flood;
use crate::labyrinth::{Labyrinth, Passages};
use crate::read::picture::{self, Pixels, over_white};

pub(super) fn answer(bytes: &[u8], labyrinth: &Labyrinth, outcome: &Outcome) -> Option<Vec<u8>> {
    let (grid, ends) = labyrinth.as_grid()?;
    let (places, paint) = match outcome {
        Outcome::Shortest { route, .. } => {
            let mut places = Bits::empty(grid.places());
            route.follow(labyrinth).ok()?.places.into_iter().for_each(|it| _ = places.insert(it));
            (places, ROUTE)
        }
        Outcome::CutOff { .. } => (Flood::new(grid, &ends.starts).into_region(), SHADE),
        Outcome::GaveUp => return None,
    };
    painted(bytes, |x, y| places.has(grid.place(x, y, 0)).then_some(paint))
}

/// Every viewer shows a PNG, and turns it the same way up.
pub(super) fn as_png(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    if picture::format(bytes) == Some(image::ImageFormat::Png) {
        return Some(bytes.into());
    }
    painted(bytes, |_, _| None).map(Cow::from)
}

fn painted(bytes: &[u8], paint: impl Fn(u32, u32) -> Option<[u8; 3]>) -> Option<Vec<u8>> {
    let run = Run::new();
    let mut allowance = Allowance::new(&run);
    let pixels = Pixels::open("the picture", bytes, &mut allowance).ok()?;
    let (mut file, mut row, mut written) = (Vec::new(), Vec::new(), Ok(()));
    let mut encoder = Encoder::new(&mut file, pixels.width, pixels.height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    let mut writer = encoder.write_header().ok()?;
    let mut stream = writer.stream_writer().ok()?;
    let mut add = |[first, y]: [u32; 2], length: u32, colour| {
        let own = over_white(colour);
        row.extend((first..first + length).map(|x| paint(x, y).unwrap_or(own)));
        if first + length == pixels.width && written.is_ok() {
            written = stream.write_all(row.as_flattened());
            row.clear();
        }
    };
    pixels.runs(&allowance, &mut add).ok()?;
    written.ok().and(stream.finish().ok()).and_then(|()| writer.finish().ok())?;
    Some(file)
}
