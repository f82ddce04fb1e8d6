//! Each family's one description is whole, and is true of how its puzzles are read.

use munchhausen::{Ask, Field, Form, Kind, Run, families, form};

fn forms() -> impl Iterator<Item = Form> {
    families().map(|family| form(family).unwrap())
}

fn with_example(ask: Ask, field: &Field) -> Ask {
    match field.arity {
        0 => ask.with(&field.name, true),
        1 => ask.with(&field.name, field.example),
        _ => field.example.split(' ').fold(ask, |ask, value| ask.with(&field.name, value)),
    }
}

/// The question with the examples of the fields that it cannot do without, but for one.
fn least(form: &Form, question: &str, but: &str) -> Ask {
    let is_needed = |field: &&Field| {
        let is_goal = (form.family, &*field.name) == ("blocks", "goal");
        (field.is_positional || field.name == question || is_goal) && field.name != but
    };
    form.fields_of(question).filter(is_needed).fold(Ask::new(form.family, question), with_example)
}

#[test]
fn every_field_is_described_in_words_that_suit_any_shell() {
    for form in forms() {
        let asked = |name: &&str| form.questions.iter().any(|question| question.name == *name);
        for field in &form.fields {
            let name = format!("{} {}", form.family, field.name);
            assert_eq!(field.kind == Kind::Flag, field.arity == 0, "{name}");
            assert_eq!(field.kind == Kind::Flag, field.example.is_empty(), "{name}");
            assert_eq!(
                field.kind == Kind::Choice,
                field.choices.iter().any(|it| it == field.example),
                "{name}"
            );
            assert!(!field.label.is_empty() && !field.help.is_empty(), "{name}");
            assert!(!field.questions.is_empty() && field.questions.iter().all(asked), "{name}");
            for terminal in ["--", "standard input", "quotes", "[default"] {
                assert!(!field.help.contains(terminal), "{name}: {}", field.help);
            }
        }
    }
}

#[test]
fn every_question_can_be_asked_with_its_examples() {
    let run = Run::new().with_seed(1);
    for form in forms() {
        for question in &form.questions {
            let ask = match (form.family, question.name) {
                ("billiards", "shoot") => least(&form, "shoot", "table").with("table", "square"),
                ("clock", "swaps") => least(&form, "swaps", "").with("hands", "1,12"),
                ("tiles", "make") => least(&form, "make", "board").with("board", "3x3"),
                ("maze", "make") => least(&form, "make", "maze").with("maze", "3x3"),
                ("crypt", "make") => continue,
                (_, name) => least(&form, name, ""),
            };
            let table = ask.table(&run).unwrap_or_else(|error| panic!("{ask:?}: {error}"));
            assert_eq!(table.rows().next().unwrap().unwrap().1.family(), form.family);
        }
    }
}

#[test]
fn nonsense_in_a_field_is_blamed_on_that_field() {
    let mut faults = Vec::new();
    for form in forms() {
        for field in
            form.fields.iter().filter(|it| ![Kind::Flag, Kind::FileToWrite].contains(&it.kind))
        {
            let ask = match field.questions[0] {
                "make" if form.family == "maze" => least(&form, "make", "maze").with("maze", "3x3"),
                question if field.name == "each" => Ask::new(form.family, question),
                question => least(&form, question, &field.name),
            };
            let values = if field.arity == 2 { 2 } else { 1 };
            let ask = (0..values).fold(ask, |ask, _| ask.with(&field.name, "§ 7§"));
            let error = ask.table(&Run::new().with_seed(1)).err();
            let is_blamed = error.as_ref().is_some_and(|error| error.field() == Some(&field.name));
            if !is_blamed
                && (field.name != "each" || error.as_ref().is_none_or(|it| it.field().is_none()))
            {
                faults.push(format!("{ask:?}: {error:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_value_that_breaks_a_rule_is_blamed_on_its_field() {
    for (line, field) in [
        ("billiards square --shoot 5,5 1,0", "shoot"),
        ("billiards square --shoot 1/2,0 1,1 --bounces 10^9", "bounces"),
        ("blocks dads --make --top 0", "top"),
        ("blocks dads --turn", "turn"),
        ("blocks dads --goal 11/11", "goal"),
        ("chain --cuts 10^6", "cuts"),
        ("change 5 --coins 2,2", "coins"),
        ("change 5 --frobenius", "amount"),
        ("chess --most --size 99", "size"),
        ("clock --period 0", "period"),
        ("coins prove 6 --coin 7", "coin"),
        ("crypt A+B=C --base 99", "base"),
        ("crypt A+B=C --given Z=1", "given"),
        ("hexagon 3 --sums 1,2", "sums"),
        ("hexagon 3 --from 10^18", "from"),
        ("jugs 5 3 --want 1,1,1", "want"),
        ("jugs 5 3 --want 1 --start 6,0", "start"),
        ("jugs 5 3 2 --want 1 --first 5", "first"),
        ("jugs 5 3", "want"),
        ("maze S.G --from 9,9", "from"),
        ("maze S.G --to 9,9", "to"),
        ("maze 2x2 --make --loops 99", "loops"),
        ("odds 1 10^9", "second"),
        ("odds 1 1 --bias 2", "bias"),
        ("socks 3 3 --pairs 0", "pairs"),
        ("tiles '1 2/3 0' --goal '1 2 3/4 5 0'", "goal"),
        ("words CUBE --dim 9", "dim"),
        ("words --size 99", "size"),
    ] {
        let words = munchhausen_testing::words(line);
        let error = munchhausen::Puzzle::from_words(words, &Run::new().with_seed(1)).unwrap_err();
        assert_eq!(error.field(), Some(field), "{line}: {error}");
    }
}
