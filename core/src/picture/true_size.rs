//! A template: an SVG that is exactly as large as the paper that it stands for.

use svg::node::element::{Group, Title};

use super::Scene;
use super::shape::rounded;
use super::still::canvas;
use crate::text::printable;

impl Scene {
    /// The middle `width` by `height` of the panel, with a millimetre for each of its units.
    pub(super) fn true_size_svg(&self, panel: Group, width: f64, height: f64) -> String {
        let view = [(self.width - width) / 2.0, (self.height - height) / 2.0, width, height];
        let document = canvas(width, height)
            .set("viewBox", Vec::from(view.map(rounded)))
            .set("width", format!("{}mm", rounded(width)))
            .set("height", format!("{}mm", rounded(height)));
        format!("{}\n", document.add(Title::new(printable(&self.title))).add(panel))
    }
}
