//! Finding the maze in a picture: which tone is wall, where the frame is, and what the route joins.
//!
//! Each likely pair of tones is tried both ways round. The first to show a frame and the ends of a
//! route is taken; where both ways do, the inner frame is the maze's, and the outer is its margin.

use munchhausen_core::Error;
use munchhausen_core::input::Allowance;

use super::frame::{self, Frame, bounds_of, is_open};
use super::outline::{Bounds, Pixel};
use super::pixels::Pixels;
use super::tones::{Hue, Palette, Tones};
use super::{End, Sighting, Spot};
use crate::grid::Grid;
use crate::puzzle::Rules;

/// How far a mark's blurred rim reaches.
const RIM: u32 = 2;

/// The picture under one choice of tones.
struct Trial {
    tones: Tones,
    grid: Grid,
    frame: Option<Frame>,
    /// Whether the walls reach all four edges.
    is_tight: bool,
    has_inner_walls: bool,
    marks: Result<[Option<End>; 2], Error>,
    /// The pixels that the user named for the start and for the goals.
    given: [Vec<Pixel>; 2],
}

/// The grid is as the tones alone give it.
pub(super) fn survey(
    pixels: &Pixels<'_>,
    palette: &Palette,
    rules: &Rules,
    allowance: &mut Allowance<'_>,
) -> Result<(Sighting, Grid), Error> {
    let mut likeliest = None;
    for &[dark, light] in &palette.tones {
        let mut attempt =
            |tones| Trial::new(pixels, tones, palette.may_have_marks, rules, allowance);
        let dark = attempt(dark)?;
        let is_plain = dark.is_tight && palette.is_black_and_white && dark.has_open_ends();
        if is_plain
            || (dark.is_whole() && dark.openings().len() == 2 && dark.doubts() == [false; 5])
        {
            return dark.sighting();
        }
        let light = attempt(light)?;
        let prefers_light =
            light.rank() < dark.rank() && (light.has_open_ends() || !dark.has_open_ends());
        match (dark.is_whole(), light.is_whole() && light.openings().len() <= 2) {
            (true, true) if prefers_light => return light.sighting(),
            (true, _) => return dark.sighting(),
            (_, true) if light.has_open_ends() && !dark.has_given_ends() => {
                return light.sighting();
            }
            _ => _ = likeliest.get_or_insert(dark),
        }
    }
    likeliest.ok_or_else(|| Error::new("the picture is empty"))?.sighting()
}

impl Trial {
    fn new(
        pixels: &Pixels<'_>,
        tones: Tones,
        may_have_marks: bool,
        rules: &Rules,
        allowance: &mut Allowance<'_>,
    ) -> Result<Self, Error> {
        let mut grid = pixels.grid(allowance, &|colour| tones.is_open(colour))?;
        if grid.cell_count() == 0 {
            return Err(Error::new("the picture is empty"));
        }
        let given = [rules.from.as_slice(), &rules.to].map(|names| {
            let cells = names.iter().filter_map(|name| grid.locate(name).ok());
            Vec::from_iter(cells.map(|[x, y, _]| [x, y]))
        });
        let mut tinted = Vec::new();
        if may_have_marks {
            pixels.runs(allowance, &mut |[x, y], length, colour| {
                let run = Bounds([x, y], [x + length - 1, y]);
                tinted.extend(tones.mark(colour).map(|(hue, is_body)| (run, hue, is_body)));
            })?;
            allowance.spend(size_of_val(&tinted[..]))?;
        }
        // While the frame is sought, no mark is a wall.
        let places = tinted.iter().flat_map(|(run, ..)| run.pixels());
        let places = Vec::from_iter(places.map(|[x, y]| grid.place(x, y, 0)));
        let cleared = Vec::from_iter(places.into_iter().filter(|&place| grid.open.insert(place)));
        let knows = |end: usize, own| !given[end].is_empty() || tinted.iter().any(|it| it.1 == own);
        let walls = bounds_of(&grid, Bounds::of_grid(&grid), false);
        let frame = frame::find(&grid, knows(0, Hue::Green) && knows(1, Hue::Red), allowance)?;
        // With fewer than two openings, a shape may be an obstacle and no maze.
        let frame = frame.filter(|frame| {
            let is_large = walls.is_some_and(|it| it.area() <= 2 * frame.outline.bounds.area());
            let holds_given = given.iter().flatten().all(|&pixel| frame.outline.has(pixel));
            frame.openings.len() >= 2 || (is_large && holds_given)
        });
        let has_inner_walls = frame.as_ref().is_some_and(|frame| frame.has_inner_walls(&grid));
        cleared.into_iter().for_each(|place| grid.open.remove(place));

        let is_inside = |pixel| frame.as_ref().is_none_or(|frame| frame.outline.has(pixel));
        let room = frame.as_ref().map_or(Bounds::of_grid(&grid), |frame| frame.outline.bounds);
        let mark = |own, spot| {
            let runs = tinted.iter().filter(|(_, hue, _)| *hue == own);
            let body = runs.clone().filter(|(.., is_body)| *is_body).flat_map(|it| it.0.pixels());
            let Some(body) = Bounds::round(body.filter(|&it| is_inside(it))) else {
                return Ok(None);
            };
            if (0..2).any(|axis| body.size()[axis] > (room.size()[axis] / 3).max(1)) {
                let hue = if own == Hue::Red { "red" } else { "green" };
                let message = format!("the {hue} in the picture is neither its walls nor one mark");
                return Err(Error::new(message).with_help("paint it as wall or as floor"));
            }
            let all = runs.flat_map(|(run, ..)| run.pixels());
            Ok(End::of(spot, all.filter(|&it| is_inside(it) && body.meets(Bounds(it, it), RIM))))
        };
        let marks = mark(Hue::Green, Spot::GreenMark)
            .and_then(|green| Ok([green, mark(Hue::Red, Spot::RedMark)?]));
        let is_tight = walls == Some(Bounds::of_grid(&grid));
        Ok(Self { tones, grid, frame, is_tight, has_inner_walls, marks, given })
    }

    fn openings(&self) -> &[Vec<Pixel>] {
        self.frame.as_ref().map_or(&[], |frame| &frame.openings)
    }

    /// Signs of the wrong tones, the gravest first.
    fn doubts(&self) -> [bool; 5] {
        let frame_is = |test: &dyn Fn(&Frame) -> bool| self.frame.as_ref().is_some_and(test);
        [
            self.buries_a_mark(),
            !self.has_marks_at_openings(),
            self.openings().len() > 2,
            !frame_is(&|frame| frame.is_box),
            frame_is(&|frame| frame.is_mostly_wall(&self.grid)),
        ]
    }

    /// Less is likelier.
    fn rank(&self) -> ([bool; 5], u64) {
        (self.doubts(), self.frame.as_ref().map_or(u64::MAX, |it| it.outline.bounds.area()))
    }

    fn marked(&self) -> impl Iterator<Item = &End> {
        self.marks.iter().flatten().flatten()
    }

    /// Whether a mark has wall all round it, as one on a wide floor has under the wrong tones.
    fn buries_a_mark(&self) -> bool {
        self.marked().filter_map(|mark| Bounds::round(mark.pixels())).any(|Bounds(first, last)| {
            let Bounds(_, corner) = Bounds::of_grid(&self.grid);
            let round = Bounds(
                first.map(|at| at.saturating_sub(1)),
                [0, 1].map(|axis| (last[axis] + 1).min(corner[axis])),
            );
            round.sides().iter().all(|&side| frame::open_share(&self.grid, side) == 0.0)
        })
    }

    /// Under the wrong tones a closed maze's outer corridor is a frame, with gaps that no mark is at.
    fn has_marks_at_openings(&self) -> bool {
        let marks = self.marked().count();
        let unmarked = self.openings().iter().filter(|it| !self.is_marked(it, it.len() as u32));
        let has_pockets = self.frame.as_ref().is_some_and(|frame| !frame.pockets.is_empty());
        marks == 0 || (!has_pockets && marks + unmarked.count() <= 2)
    }

    fn is_marked(&self, opening: &[Pixel], slack: u32) -> bool {
        let near = Bounds::round(opening.iter().copied());
        let mut marked = self.marked().flat_map(End::pixels);
        marked.any(|pixel| near.is_some_and(|near| near.meets(Bounds(pixel, pixel), slack)))
    }

    fn has_ends(&self) -> bool {
        self.ends().iter().zip(&self.given).all(|(end, given)| end.is_some() || !given.is_empty())
    }

    fn has_open_ends(&self) -> bool {
        self.has_ends() && self.given.iter().flatten().all(|&pixel| is_open(&self.grid, pixel))
    }

    fn has_given_ends(&self) -> bool {
        self.given.iter().all(|given| !given.is_empty()) && self.has_open_ends()
    }

    /// Whether it is a maze in a frame, with all that a route needs.
    fn is_whole(&self) -> bool {
        self.has_inner_walls && self.has_ends()
    }

    fn ends(&self) -> [Option<End>; 2] {
        let marks = self.marks.clone().unwrap_or_default();
        if marks.iter().any(Option::is_some) {
            let free = Vec::from_iter(self.openings().iter().filter(|it| !self.is_marked(it, RIM)));
            let only = <[_; 1]>::try_from(free).ok().and_then(|[only]| self.opening(only));
            return marks.map(|mark| mark.or(only.clone()));
        }
        let is_asked = self.given.iter().all(Vec::is_empty);
        let edges = self.top_and_bottom();
        let pockets = self.frame.iter().filter(|frame| frame.is_box).flat_map(|it| &it.pockets);
        // An opening that leads nowhere is one all the same, where there are too few others.
        let mut openings = Vec::from_iter(self.openings());
        if openings.len() < 2 {
            openings.extend(pockets);
            openings.sort_unstable_by_key(|opening| [opening[0][1], opening[0][0]]);
        }
        let is_in = |edge: &Option<End>| {
            let row = edge.as_ref().map(|edge| edge.runs[0][1]);
            openings.iter().any(|opening| opening.iter().any(|pixel| Some(pixel[1]) == row))
        };
        match openings[..] {
            _ if self.frame.is_none() || (self.is_tight && edges.iter().all(is_in)) => edges,
            [first, second] if is_asked => [first, second].map(|opening| self.opening(opening)),
            [only] if !is_asked => [self.opening(only), self.opening(only)],
            _ if is_asked && openings.len() > 2 => [None, None],
            _ => edges,
        }
    }

    /// The open pixels of the first row and of the last, unless a route could run down a side.
    fn top_and_bottom(&self) -> [Option<End>; 2] {
        let bounds = match &self.frame {
            Some(frame) if !frame.is_box => return [None, None],
            Some(frame) => frame.outline.bounds,
            None => Bounds::of_grid(&self.grid),
        };
        let [top, bottom, left, right] = bounds.sides();
        let has_sides = [left, right].iter().all(|&side| frame::open_share(&self.grid, side) < 1.0);
        [(Spot::TopEdge, top), (Spot::BottomEdge, bottom)].map(|(spot, edge)| {
            End::of(spot, edge.pixels().filter(|&pixel| has_sides && is_open(&self.grid, pixel)))
        })
    }

    fn opening(&self, pixels: &[Pixel]) -> Option<End> {
        End::of(Spot::Opening, pixels.iter().copied())
    }

    fn sighting(self) -> Result<(Sighting, Grid), Error> {
        self.marks.clone()?;
        if !self.has_ends() {
            let cause = match (&self.frame, self.openings().len()) {
                (None, _) => "its walls form no frame".into(),
                (_, 0) => "the wall round it has no opening".into(),
                (_, 1) => "the wall round it has only one opening".into(),
                (_, many) => format!("the wall round it has {many} openings"),
            };
            let field = if self.given[0].is_empty() { "from" } else { "to" };
            return Err(Error::new(format!(
                "the picture does not show the route's two ends: {cause}"
            ))
            .with_help(
                "give --from and --to as X,Y, or mark the start in green and the goal in red",
            )
            .in_field(field));
        }
        let [start, goal] = self.ends();
        let frame = self.frame.map(|frame| frame.corners);
        let frame = frame.filter(|corners| *corners != Bounds::of_grid(&self.grid).corners());
        Ok((
            Sighting { tones: self.tones, frame: frame.unwrap_or_default(), start, goal },
            self.grid,
        ))
    }
}
