//! How results are printed, and the rows of a table.

use crate::text::{Column, aligned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Words,
    Quiet,
    Json,
}

/// How a table is printed in [`Style::Words`].
pub enum Layout {
    /// Each column's title, and the width of its widest cell.
    Columns(Vec<(String, usize)>),
    Csv(Vec<String>),
    /// The cells are an index and a term.
    BFile,
    /// The cells are lines of text.
    Lines,
}

pub enum Row {
    Cells(Vec<String>),
    /// The table ends before this row, for the reason given.
    End(String),
}

impl Layout {
    pub fn heading(&self) -> Option<String> {
        match self {
            Self::Columns(columns) => {
                Some(self.line(&Vec::from_iter(columns.iter().map(|(title, _)| title.clone()))))
            }
            Self::Csv(titles) => Some(self.line(titles)),
            Self::BFile | Self::Lines => None,
        }
    }

    pub fn line(&self, cells: &[String]) -> String {
        match self {
            Self::Columns(columns) => {
                let column = |(title, width): &(String, usize)| Column {
                    width: title.chars().count().max(*width),
                    right: true,
                };
                aligned(cells, &Vec::from_iter(columns.iter().map(column)))
            }
            Self::Csv(_) => {
                let mut writer = csv::Writer::from_writer(Vec::new());
                writer.write_record(cells).expect("writing to memory cannot fail");
                let record = writer.into_inner().expect("writing to memory cannot fail");
                String::from_utf8_lossy(&record).trim_end().to_owned()
            }
            Self::BFile => cells.join(" "),
            Self::Lines => cells.join("\n"),
        }
    }
}
