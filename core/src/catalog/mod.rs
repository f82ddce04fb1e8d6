//! A list of families, and looking things up in it.

mod adapter;
mod search;

use crate::Error;
pub use adapter::{Adapter, AnyFamily, AnyLines};
pub(crate) use search::{not_in_book, suggestion};

/// The families that a program knows, each with its heading in the help.
///
/// It refers to each family's static and does not copy it, since whichever crate copies a trait
/// object compiles all its methods again.
pub struct Catalog(pub &'static [(&'static &'static dyn AnyFamily, Group)]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Numbers,
    Moves,
    Grids,
    Shapes,
}

impl Catalog {
    pub fn families(&self) -> impl Iterator<Item = &'static dyn AnyFamily> + use<> {
        self.0.iter().map(|&(&family, _)| family)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.families().map(AnyFamily::name)
    }

    pub fn family(&self, name: &str) -> Result<&'static dyn AnyFamily, Error> {
        let family = self.families().find(|family| family.name() == name);
        family.ok_or_else(|| match self.0 {
            [(only, _)] => {
                Error::new(format!("this is of the family `{name}`, not of {}", only.name()))
            }
            _ => Error::new(format!("this release has no family `{name}`")),
        })
    }

    /// Each heading of the help, with its families.
    pub fn groups(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let headings = [
            (Group::Numbers, "Weighing, counting and chance"),
            (Group::Moves, "The fewest moves"),
            (Group::Grids, "Filling in"),
            (Group::Shapes, "Folding and motion"),
        ];
        let members = |group| {
            let members = self.0.iter().filter(|(_, own)| *own == group);
            members.map(|(family, _)| family.name()).collect()
        };
        headings.map(|(group, heading)| (heading, members(group))).into()
    }
}
