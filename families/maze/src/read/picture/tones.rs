//! The colours of a picture: the two tones of its floor and its walls, and the hues of marks.

use std::collections::BTreeSet;

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;
use munchhausen_core::sort::ThinSort;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pixels::{Colour, Pixels, Rgb, over_white};

/// Nearer colours are one tone, with the noise of a JPEG or a scanner.
const LEAST_CONTRAST: u8 = 20;
/// By how much its own sample leads the others in the body of a mark. A JPEG's fringes have less.
const STRONG_HUE: u8 = 48;
const BLACK_ON_WHITE: Tones = Tones { floor: [u8::MAX; 3], wall: [0; 3] };

/// A pixel is a wall if it differs from the floor by more than half of what the wall does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeTones")]
pub(crate) struct Tones {
    pub floor: Rgb,
    pub wall: Rgb,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hue {
    Red,
    Green,
}

pub(super) struct Palette {
    /// The likeliest first. Each pair comes with dark walls, and then with light ones.
    pub tones: Vec<[Tones; 2]>,
    pub may_have_marks: bool,
    pub is_black_and_white: bool,
}

fn distance(one: Rgb, other: Rgb) -> u8 {
    (0..3).map(|at| one[at].abs_diff(other[at])).fold(0, u8::max)
}

fn luma([red, green, blue]: Rgb) -> u32 {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)
}

/// With how far it leads. Orange and turquoise are neither.
fn hue([red, green, blue]: Rgb) -> Option<(Hue, u8)> {
    let (hue, own, other) =
        if red > green { (Hue::Red, red, green) } else { (Hue::Green, green, red) };
    let lead = own.saturating_sub(other.max(blue));
    (lead > other.abs_diff(blue)).then_some((hue, lead))
}

/// Whether a colour is within 20 degrees of the hue of a tone that has one, as a JPEG's ripples are.
fn is_shade_of(colour: Rgb, tone: Rgb) -> bool {
    let chroma = |rgb: Rgb| [0, 1, 2].map(|at| i64::from(rgb[at]) - i64::from(rgb[(at + 1) % 3]));
    let dot = |one, other| -> i64 {
        std::iter::zip(chroma(one), chroma(other)).map(|(a, b)| a * b).sum()
    };
    let (shared, own) = (dot(colour, tone), dot(tone, tone));
    own >= i64::from(STRONG_HUE).pow(2)
        && shared > 0
        && 100 * shared * shared > 88 * own * dot(colour, colour)
}

impl Tones {
    pub fn is_open(self, colour: Colour) -> bool {
        distance(over_white(colour), self.floor) <= distance(self.wall, self.floor) / 2
    }

    /// The hue of what may be a mark, and whether it is the mark's body and not its blurred rim.
    pub(super) fn mark(self, colour: Colour) -> Option<(Hue, bool)> {
        let rgb = over_white(colour);
        let (own, lead) = hue(rgb)?;
        let is_tone = |tone| {
            hue(tone).is_some_and(|(hue, lead)| hue == own && lead >= STRONG_HUE / 2)
                || is_shade_of(rgb, tone)
        };
        let is_rim = || !self.is_open(colour) && lead >= distance(rgb, self.floor) / 3;
        (!is_tone(self.floor) && !is_tone(self.wall) && (lead >= STRONG_HUE || is_rim()))
            .then_some((own, lead >= STRONG_HUE))
    }

    pub fn has_dark_walls(self) -> bool {
        luma(self.wall) <= luma(self.floor)
    }
}

impl Palette {
    pub fn of(pixels: &Pixels<'_>, allowance: &Allowance<'_>) -> Result<Self, Error> {
        // For each of 16 × 16 × 16 bins, its pixels, and the colour that wins a running vote in it.
        let mut bins = vec![(0_u64, 0_i64, [0; 3]); 1 << 12];
        let (mut may_have_marks, mut is_black_and_white) = (false, true);
        let mut add = |_, length: u32, colour| {
            let rgb = over_white(colour);
            let bin = rgb.iter().fold(0, |bin, &sample| bin << 4 | usize::from(sample >> 4));
            let (count, votes, leader) = &mut bins[bin];
            *count += u64::from(length);
            *votes += if *leader == rgb { i64::from(length) } else { -i64::from(length) };
            if *votes < 0 {
                (*votes, *leader) = (-*votes, rgb);
            }
            may_have_marks |= hue(rgb).is_some_and(|(_, lead)| lead >= STRONG_HUE);
            is_black_and_white &= rgb == BLACK_ON_WHITE.floor || rgb == BLACK_ON_WHITE.wall;
        };
        match pixels.shades().map(|shades| BTreeSet::from_iter(shades.iter().copied())) {
            Some(two) if two.len() <= 2 => two.into_iter().for_each(|shade| add([0; 2], 1, shade)),
            _ => pixels.runs(allowance, &mut add)?,
        }
        // Each next tone is both common and unlike those before it.
        let mut peaks: Vec<Rgb> = Vec::new();
        for _ in 0..3 {
            let weighed = bins.iter().filter(|bin| bin.0 > 0).filter_map(|&(count, _, rgb)| {
                let nearest = peaks.iter().map(|&peak| distance(peak, rgb)).fold(u8::MAX, u8::min);
                (nearest >= LEAST_CONTRAST).then_some((count * u64::from(nearest), rgb))
            });
            peaks.extend(weighed.max().map(|(_, rgb)| rgb));
        }
        let pairs = [[0, 1], [0, 2], [1, 2]].into_iter().filter(|pair| pair[1] < peaks.len());
        let both_ways = |pair: [usize; 2]| {
            let mut pair = pair.map(|at| peaks[at]);
            pair.thin_sort_by_key(|&tone| luma(tone));
            let [dark, light] = pair;
            [Tones { floor: light, wall: dark }, Tones { floor: dark, wall: light }]
        };
        let mut tones = Vec::from_iter(pairs.map(both_ways));
        if tones.is_empty() {
            tones.push([BLACK_ON_WHITE; 2]);
        }
        Ok(Self { tones, may_have_marks, is_black_and_white })
    }
}
