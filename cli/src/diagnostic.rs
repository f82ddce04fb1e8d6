//! An error as the terminal shows it, pointing into the input.

use clap::builder::styling::{AnsiColor, Style};
use munchhausen_core::Error;
use munchhausen_core::error::Place;
use unicode_width::UnicodeWidthStr;

pub fn render(error: &Error, has_colour: bool) -> String {
    let style =
        |colour: AnsiColor| if has_colour { colour.on_default().bold() } else { Style::new() };
    let (red, cyan) = (style(AnsiColor::Red), style(AnsiColor::Cyan));
    let mut text = format!("{red}error:{red:#} {}", error.to_string().replace('\n', "\n  "));
    if let Some(Place { name, line, column, excerpt, span }) = error.place() {
        let excerpt = excerpt.replace('\t', " ");
        let margin = " ".repeat(line.to_string().len() + 2);
        let lead = " ".repeat(excerpt[..span.start].width());
        let mark = "^".repeat(excerpt[span.clone()].width().max(1));
        text += &format!("\n{margin}╭─[{name}:{line}:{column}]\n {line} │ {excerpt}");
        text += &format!("\n{margin}╰ {lead}{red}{mark}{red:#}");
    }
    if let Some(help) = error.help() {
        text += &format!("\n  {cyan}help:{cyan:#} {}", help.replace('\n', "\n        "));
    }
    text
}
