//! From what people type and save to text and numbers. No family decodes bytes itself.

mod allowance;
pub mod big_number;
mod decode;
mod file;
pub mod number;
mod source;
pub mod spreadsheet;
pub mod word_list;

pub use allowance::{Allowance, unless_stopped};
pub use file::{
    StoredFile, has_extension, option_text_or_file, read_bytes, read_text, text_or_file,
};
pub use source::{Source, plain_sign, plain_signs};

/// The options of every family whose puzzles can have several solutions.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Several {
    /// Count the solutions
    #[arg(long, conflicts_with = "all")]
    pub count: bool,
    /// List the solutions, one a line
    #[arg(long)]
    pub all: bool,
}

impl Several {
    /// The question that the options ask.
    pub fn choose<Q>(self, one: Q, count: Q, all: Q) -> Q {
        match self {
            Self { count: true, .. } => count,
            Self { all: true, .. } => all,
            _ => one,
        }
    }
}
