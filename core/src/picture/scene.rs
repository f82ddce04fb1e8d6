//! A scene: a backdrop, and named sprites that stay as they are until a frame changes them.

use super::{Point, Shape};

const LONGEST_TITLE: usize = 100;
/// Only a number of many digits makes a longer line, which a picture has no room for.
const LONGEST_STATEMENT: usize = 600;

#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) title: String,
    /// Sentences to go under the title.
    pub(super) notes: Vec<String>,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) backdrop: Vec<Shape>,
    pub(super) frames: Vec<Frame>,
    pub(super) still: Still,
    pub(super) is_stepped: bool,
    /// What stands under [`Still::Last`], if not the last frame's caption.
    pub(super) printed_caption: Option<String>,
}

/// What the SVG shows of a scene with several frames. The page always has them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Still {
    Last,
    /// The frames side by side with their captions, to print.
    Sheet {
        columns: usize,
    },
    /// So much of the middle of the first frame, alone. The scene's unit is the millimetre.
    TrueSize {
        width: f64,
        height: f64,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    pub caption: String,
    pub changes: Vec<(String, Change)>,
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// An empty list hides the sprite.
    Draw(Vec<Shape>),
    /// The sprite passes through these points and stays at the last.
    Move(Vec<Point>),
}

/// The sentence, unless a number of many digits makes it too long for a title.
pub fn title_or(sentence: String, short: &str) -> String {
    if sentence.len() <= LONGEST_TITLE { sentence } else { short.into() }
}

impl Scene {
    /// The title, a sentence, is drawn above the `width` by `height` pixels that the shapes have.
    pub fn new(title: impl Into<String>, width: f64, height: f64) -> Self {
        let (backdrop, frames) = (Vec::new(), Vec::new());
        let mut title = title.into();
        if !title.ends_with(['.', '?', '!']) {
            title.push('.');
        }
        let (notes, still) = (Vec::new(), Still::Last);
        Self {
            title,
            notes,
            width,
            height,
            backdrop,
            frames,
            still,
            is_stepped: false,
            printed_caption: None,
        }
    }

    pub fn with_note(mut self, note: Option<impl Into<String>>) -> Self {
        self.notes.extend(note.map(Into::into));
        self
    }

    /// Under a puzzle's statement, whose first line is the title.
    pub(crate) fn stating(mut self, prose: &[String]) -> Self {
        let fits = |line: &&String| line.len() <= LONGEST_STATEMENT;
        self.title = prose.first().filter(fits).cloned().unwrap_or(self.title);
        self.notes.splice(..0, prose.iter().skip(1).filter(fits).cloned());
        self
    }

    /// For a scene whose last caption, such as "Step 9 of 9", makes sense only in the player.
    pub fn print_with(&mut self, caption: impl Into<String>) -> &mut Self {
        self.printed_caption = Some(caption.into());
        self
    }

    /// For reasoning, which the player must take from its start.
    pub fn stepped(self) -> Self {
        Self { is_stepped: true, ..self }
    }

    /// Whether its last frame tells all.
    pub(crate) fn is_one_picture(&self) -> bool {
        self.still == Still::Last
    }

    pub fn with_still(self, still: Still) -> Self {
        Self { still, ..self }
    }

    /// Adds to the backdrop, which lies under the sprites of every frame.
    pub fn add(&mut self, shape: Shape) -> &mut Self {
        self.backdrop.push(shape);
        self
    }

    pub fn add_all(&mut self, shapes: impl IntoIterator<Item = Shape>) -> &mut Self {
        self.backdrop.extend(shapes);
        self
    }

    /// Starts a frame that looks like the one before it.
    pub fn frame(&mut self, caption: impl Into<String>) -> &mut Self {
        self.frames.push(Frame { caption: caption.into(), changes: Vec::new() });
        self
    }

    /// Gives a sprite its look, in its own coordinates. Sprites stack in order of first mention.
    pub fn draw(&mut self, name: impl Into<String>, shapes: Vec<Shape>) -> &mut Self {
        self.change(name.into(), Change::Draw(shapes))
    }

    /// Moves a sprite's origin, which starts at (0, 0), along `route`. The page shows it slide.
    pub fn slide(&mut self, name: impl Into<String>, route: Vec<Point>) -> &mut Self {
        self.change(name.into(), Change::Move(route))
    }

    pub(super) fn has_solid(&self) -> bool {
        let changes = self.frames.iter().flat_map(|frame| &frame.changes);
        let looks = changes.filter_map(|(_, change)| match change {
            Change::Draw(shapes) => Some(shapes),
            Change::Move(_) => None,
        });
        self.backdrop.iter().chain(looks.flatten()).any(Shape::is_solid)
    }

    fn change(&mut self, name: String, change: Change) -> &mut Self {
        match self.frames.last_mut() {
            Some(frame) => frame.changes.push((name, change)),
            None => {
                self.frames.push(Frame { caption: String::new(), changes: vec![(name, change)] })
            }
        }
        self
    }
}
