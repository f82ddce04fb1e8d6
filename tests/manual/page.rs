//! Finding the examples in a page of Markdown.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::example::{Example, Excuse, Kind, commands};

pub fn examples(page: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut excuse = None;
    let mut events = Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, span)) = events.next() {
        let line = page[..span.start].matches('\n').count() + 1;
        match event {
            Event::Html(comment) => excuse = excuse_in(&comment),
            Event::End(TagEnd::HtmlBlock) => {}
            Event::Code(code) if code.starts_with("baron ") => {
                examples.push(Example { line, text: code.to_string(), kind: Kind::Inline });
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let texts = events.by_ref().map_while(|(event, _)| match event {
                    Event::Text(text) => Some(text.to_string()),
                    _ => None,
                });
                let label = match &kind {
                    CodeBlockKind::Fenced(label) => label,
                    CodeBlockKind::Indented => "",
                };
                examples.extend(in_block(label, texts.collect(), line, excuse.take().as_ref()));
            }
            _ => excuse = None,
        }
    }
    examples
}

fn excuse_in(html: &str) -> Option<Excuse> {
    let comment = html.trim().strip_prefix("<!--")?.strip_suffix("-->")?.trim();
    let run_by = comment.strip_prefix("run by ").map(|script| Excuse::RunBy(script.into()));
    run_by.or_else(|| comment.strip_prefix("not run: ").map(|why| Excuse::NotRun(why.into())))
}

fn in_block(label: &str, text: String, line: usize, excuse: Option<&Excuse>) -> Vec<Example> {
    let is_command = |line: &str| line.trim_start_matches(['$', ' ']).starts_with("baron ");
    let kind = match (label, label.split_once(" file=")) {
        ("sh", _) => return commands(&text, line + 1, "", excuse),
        ("console", _) => return commands(&text, line + 1, "$ ", excuse),
        (_, Some((_, name))) => Kind::File { name: name.to_owned() },
        ("" | "bash" | "shell" | "zsh", _) => {
            Kind::Malformed("fence it as `sh`, `console` or, if it holds no commands, `text`")
        }
        _ if text.lines().any(is_command) => {
            Kind::Malformed("a command belongs in a block fenced as `sh` or `console`")
        }
        _ => return Vec::new(),
    };
    vec![Example { line, text, kind }]
}
