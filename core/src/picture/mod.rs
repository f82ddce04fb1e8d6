//! A scene of named shapes that change from frame to frame, drawn as an SVG or a page.

mod page;
mod plot;
mod scene;
mod shape;
mod solid;
mod still;
mod true_size;

pub use page::page;
pub use plot::{Plot, Series};
pub use scene::{Scene, Still, title_or};
pub use shape::{Anchor, Ink, Point, Shape};
pub use solid::{Point3, View};
