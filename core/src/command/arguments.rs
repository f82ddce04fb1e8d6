//! A family's words, sorted into its verb and the values of its fields before clap sees them. That
//! is what lets one set of options override another, a range be replaced, and `-7,0` be a value.

use clap::{Arg, Command};

use crate::catalog::AnyFamily;
use crate::form::clash;

#[derive(Clone, Debug, Default)]
pub(super) struct Arguments {
    pub verb: Option<String>,
    pub positional: Vec<Word>,
    /// Each option as it was typed, with its values.
    pub options: Vec<(String, Vec<Word>)>,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    /// Which of the sorted words it is, or ends. A book entry's have no place.
    pub place: Option<usize>,
}

fn is_option(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next() == Some('-') && letters.next().is_some_and(|c| !c.is_ascii_digit())
}

impl Arguments {
    /// `family` must be built, so that it knows how many values each option takes.
    pub fn sort(family: &Command, words: &[String]) -> Self {
        let mut sorted = Self::default();
        let word =
            |(text, place): (&String, usize)| Word { text: text.clone(), place: Some(place) };
        let mut words = words.iter().zip(0..).map(word).peekable();
        while let Some(word) = words.next() {
            if word.text == "--" {
                sorted.positional.extend(words.by_ref());
            } else if let Some((name, value)) =
                word.text.split_once('=').filter(|_| is_option(&word.text))
            {
                sorted.options.push((name.into(), vec![Word { text: value.into(), ..word }]));
            } else if is_option(&word.text) {
                let count = sorted.arg(family, &word.text).and_then(Arg::get_num_args);
                let values = std::iter::from_fn(|| words.next_if(|next| !is_option(&next.text)));
                let values = values.take(count.map_or(0, |count| count.max_values())).collect();
                sorted.options.push((word.text, values));
            } else if sorted.verb.is_none()
                && sorted.positional.is_empty()
                && family.find_subcommand(&word.text).is_some()
            {
                sorted.verb = Some(word.text);
            } else {
                sorted.positional.push(word);
            }
        }
        sorted
    }

    /// With the words of `other` before these, less each option that is given here too, or that
    /// clashes with one given here.
    pub fn over(mut self, other: Self, family: &dyn AnyFamily, command: &Command) -> Self {
        let other_verb = self.verb.is_some() && self.verb != other.verb;
        self.verb = self.verb.or(other.verb);
        self.positional.splice(..0, other.positional);
        let given = Vec::from_iter(self.options.iter().filter_map(|(it, _)| self.arg(command, it)));
        let stays = |(option, _): &(String, _)| match self.arg(command, option) {
            Some(arg) => !given
                .iter()
                .any(|&own| own == arg || clash(family, self.command(command), own, arg)),
            None => !other_verb,
        };
        let kept = Vec::from_iter(other.options.into_iter().filter(stays));
        self.options.splice(..0, kept);
        self
    }

    /// The words in an order that clap cannot misread.
    pub fn for_clap(&self, family: &Command) -> Vec<String> {
        let texts = |words: &[Word]| Vec::from_iter(words.iter().map(|word| word.text.clone()));
        let written = |(option, values): &(String, Vec<Word>)| match &values[..] {
            [value] => vec![format!("{option}={}", value.text)],
            _ => [vec![option.clone()], texts(values)].concat(),
        };
        let options = |are_known: bool| {
            let is_known =
                move |(it, _): &&(String, _)| self.arg(family, it).is_some() == are_known;
            Vec::from_iter(self.options.iter().filter(is_known).flat_map(written))
        };
        // A mistyped option goes first, or clap would blame its value, as one word too many.
        let opening = [Vec::from_iter(self.verb.clone()), options(false)].concat();
        let positional = texts(&self.positional);
        let awaits_verb = self.verb.is_none() && family.has_subcommands();
        if !awaits_verb && positional.iter().any(|word| word.len() > 1 && word.starts_with('-')) {
            [opening, options(true), vec!["--".into()], positional].concat()
        } else {
            [opening, positional, options(true)].concat()
        }
    }

    pub fn option(&self, typed: &str) -> Option<&[Word]> {
        self.options.iter().find(|(option, _)| option == typed).map(|(_, values)| &values[..])
    }

    /// Each value, with its field. A word that no field takes has none.
    pub fn values<'a>(&self, family: &'a Command) -> Vec<(Option<&'a Arg>, &Word)> {
        let positional = self.command(family).get_positionals().flat_map(|arg| {
            std::iter::repeat_n(Some(arg), arg.get_num_args().map_or(1, |n| n.max_values()))
        });
        let options = self
            .options
            .iter()
            .flat_map(|(option, values)| std::iter::repeat(self.arg(family, option)).zip(values));
        positional.chain(std::iter::repeat(None)).zip(&self.positional).chain(options).collect()
    }

    /// In the order of [`Arguments::values`].
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Word> {
        self.positional.iter_mut().chain(self.options.iter_mut().flat_map(|(_, values)| values))
    }

    /// Each field that is given, once or more.
    pub fn fields<'a>(&self, family: &'a Command) -> Vec<&'a Arg> {
        let positional = self.values(family).into_iter().take(self.positional.len());
        let options = self.options.iter().map(|(option, _)| self.arg(family, option));
        positional.map(|(arg, _)| arg).chain(options).flatten().collect()
    }

    /// The verb's, if there is one.
    pub fn command<'a>(&self, family: &'a Command) -> &'a Command {
        self.verb.as_ref().and_then(|verb| family.find_subcommand(verb)).unwrap_or(family)
    }

    pub fn arg<'a>(&self, family: &'a Command, typed: &str) -> Option<&'a Arg> {
        // A book entry may yet supply the verb, so without one, the options of all are known.
        let command = self.command(family);
        let verbs = command.get_subcommands().flat_map(Command::get_arguments);
        command.get_arguments().chain(verbs).find(|arg| match typed.strip_prefix("--") {
            Some(long) => {
                arg.get_long() == Some(long)
                    || arg.get_all_aliases().is_some_and(|all| all.contains(&long))
            }
            None => arg.get_short().is_some_and(|short| typed == format!("-{short}")),
        })
    }

    /// Without the options whose field is not `kept`.
    pub fn keeping(&self, family: &Command, kept: impl Fn(&Arg) -> bool) -> Self {
        let is_kept = |(option, _): &&(String, _)| self.arg(family, option).is_some_and(&kept);
        Self { options: self.options.iter().filter(is_kept).cloned().collect(), ..self.clone() }
    }
}
