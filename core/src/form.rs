//! A family's questions and their fields: the one description, which every shell is made from.

use clap::{Arg, ArgAction, ArgGroup, Command};
use serde::Serialize;

use crate::Error;
use crate::catalog::AnyFamily;
use crate::field::{self, Kind, Traits};
use crate::text::listed;

/// What a family can be asked.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Form {
    /// The family's name.
    pub family: &'static str,
    /// What it does, in a line.
    pub about: String,
    /// The first is the usual one.
    pub questions: Vec<Question>,
    /// Those of all its questions.
    pub fields: Vec<Field>,
}

/// One thing that a family can be asked.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// Such as `hardest`.
    pub name: &'static str,
    /// What it asks, in a line.
    pub about: String,
    /// What an answer's value is, such as `moves`.
    pub value: &'static str,
    /// Whether the command takes its name as a word of its own, as in `coins prove`.
    pub is_verb: bool,
}

/// One thing that a question can be told.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Field {
    /// What [`Error::field`] calls it. An option is `--` and this name.
    pub name: String,
    /// Other names that the command takes for it.
    pub aliases: Vec<String>,
    /// Its type.
    pub kind: Kind,
    /// A word or two to stand above it.
    pub label: String,
    /// What it means.
    pub help: String,
    /// A value that it may have.
    pub example: &'static str,
    /// What holds if it is not given, as a value or in words.
    pub default: Option<String>,
    /// The values of a [`Kind::Choice`].
    pub choices: Vec<String>,
    /// The questions that it belongs to.
    pub questions: Vec<&'static str>,
    /// Whether the command takes it by its place, and not by its name.
    pub is_positional: bool,
    /// Whether its value may also name a file that holds it.
    pub or_file: bool,
    /// Whether a range in place of a whole number asks for a table.
    pub tabulates: bool,
    /// The most values that it takes at a time.
    pub arity: usize,
    /// Whether it may be given again.
    pub repeats: bool,
}

impl Form {
    /// `command` is the family's, and is built.
    #[doc(hidden)]
    pub fn of(family: &dyn AnyFamily, command: &Command) -> Self {
        let question = |&(name, value): &(&'static str, &'static str)| {
            let verb = command.find_subcommand(name);
            let asker = command.get_arguments().find(|arg| arg.get_long() == Some(name));
            let about = asker.map_or(verb.unwrap_or(command).get_about(), Arg::get_help);
            Question { name, about: plain(about), value, is_verb: verb.is_some() }
        };
        let questions = Vec::from_iter(family.questions().iter().map(question));
        let mut fields = Vec::new();
        for question in questions.iter().filter(|question| question.is_verb) {
            let args = command.find_subcommand(question.name).into_iter().flat_map(described);
            fields.extend(args.map(|arg| Field::of(arg, vec![question.name])));
        }
        if !command.has_subcommands() {
            fields.extend(described(command).map(|arg| Field::of(arg, questions_of(family, arg))));
        }
        Self { family: family.name(), about: plain(command.get_about()), questions, fields }
    }

    /// The fields that belong to one question.
    pub fn fields_of(&self, question: &str) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.questions.contains(&question))
    }

    /// The command's words for a question and its values. A flag's value is `true` or `false`.
    pub fn words(&self, question: &str, values: &[(String, String)]) -> Result<Vec<String>, Error> {
        let Some(asked) = self.questions.iter().find(|known| known.name == question) else {
            let known = listed(self.questions.iter().map(|known| known.name));
            return Err(Error::new(format!("{} has no question `{question}`", self.family))
                .with_help(format!("it has {known}")));
        };
        let is_field = |name: &String| self.fields_of(question).any(|field| field.name == *name);
        if let Some((name, _)) = values.iter().find(|(name, _)| !is_field(name)) {
            let known = listed(self.fields_of(question).map(|field| &field.name));
            return Err(Error::new(format!("the question `{question}` has no field `{name}`"))
                .with_help(format!("it has {known}"))
                .in_field(name));
        }
        let mut words = vec![self.family.to_owned()];
        words.extend(asked.is_verb.then(|| question.to_owned()));
        let mut positional = vec!["--".to_owned()];
        for field in self.fields_of(question) {
            let given = values.iter().filter(|(name, _)| *name == field.name);
            let given = Vec::from_iter(given.map(|(_, value)| value.clone()));
            match field.is_positional {
                true => positional.extend(given),
                false => words.extend(field.as_option(&given, field.name == question)?),
            }
        }
        Ok([words, positional].concat())
    }
}

impl Field {
    fn of(arg: &Arg, questions: Vec<&'static str>) -> Self {
        let Traits { kind, label, example, default, or_file, tabulates, .. } = Traits::of(arg);
        let name = field::name(arg);
        let value = arg.get_default_values().first().filter(|_| kind != Kind::Flag);
        let choices = arg.get_possible_values().into_iter().filter(|_| kind == Kind::Choice);
        Self {
            name: name.into(),
            aliases: arg.get_all_aliases().into_iter().flatten().map(String::from).collect(),
            kind,
            label: match label {
                "" => name[..1].to_uppercase() + &name[1..].replace('-', " "),
                _ => label.into(),
            },
            help: plain(arg.get_help()),
            example,
            default: default.map(String::from).or(value.map(|it| it.to_string_lossy().into())),
            choices: choices.map(|choice| choice.get_name().into()).collect(),
            questions,
            is_positional: arg.is_positional(),
            or_file,
            tabulates,
            arity: arg.get_num_args().map_or(0, |count| count.max_values()),
            repeats: matches!(arg.get_action(), ArgAction::Append),
        }
    }

    fn as_option(&self, given: &[String], is_asked: bool) -> Result<Vec<String>, Error> {
        let option = format!("--{}", self.name);
        let blamed = |error: Error| Err(error.in_field(&self.name));
        match (self.arity, given) {
            (0, []) => Ok(Vec::from_iter(is_asked.then_some(option))),
            (0, [value]) if value == "true" || value == "false" => {
                Ok(Vec::from_iter((is_asked || value == "true").then_some(option)))
            }
            (0, _) => blamed(Error::new(format!("`{}` is true or false", self.name))),
            (_, []) if is_asked && self.default.is_none() => {
                blamed(Error::missing(format!("`{}` needs a value", self.name)))
            }
            (1, _) | (_, []) => Ok(given.iter().map(|value| format!("{option}={value}")).collect()),
            _ => Ok([&[option], given].concat()),
        }
    }
}

fn plain(styled: Option<&clap::builder::StyledStr>) -> String {
    styled.map(ToString::to_string).unwrap_or_default()
}

/// The fields among a command's arguments, which leaves out `--help`.
pub fn described(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|arg| {
        arg.get::<Traits>().is_some() || matches!(arg.get_action(), ArgAction::SetTrue)
    })
}

/// The question that an option asks, if it asks one.
pub fn asked_by(family: &dyn AnyFamily, arg: &Arg) -> Option<&'static str> {
    family.questions().iter().map(|&(name, _)| name).find(|&name| arg.get_long() == Some(name))
}

pub fn questions_of(family: &dyn AnyFamily, arg: &Arg) -> Vec<&'static str> {
    match (asked_by(family, arg), Traits::of(arg).only) {
        (Some(own), _) => vec![own],
        (None, Some(only)) => only.to_vec(),
        (None, None) => family.questions().iter().map(|&(name, _)| name).collect(),
    }
}

/// Whether two fields of `command` cannot be given together.
pub(crate) fn clash(family: &dyn AnyFamily, command: &Command, a: &Arg, b: &Arg) -> bool {
    let holds_both =
        |group: &&ArgGroup| [a, b].iter().all(|arg| group.get_args().any(|id| id == arg.get_id()));
    let own = questions_of(family, a);
    !questions_of(family, b).iter().any(|question| own.contains(question))
        || command.get_arg_conflicts_with(a).contains(&b)
        || command.get_arg_conflicts_with(b).contains(&a)
        || command.get_groups().filter(holds_both).any(|group| !group.clone().is_multiple())
}
