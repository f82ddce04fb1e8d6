//! `baron crypt`, as its users meet it.

mod checking;
mod drawings;
mod equations;
mod explaining;
mod lists;

munchhausen_testing::command_of!(crate::FAMILY);

/// What `-q` prints.
fn quiet(arguments: &str) -> String {
    fed(arguments, "")
}

fn fed(arguments: &str, input: &str) -> String {
    baron_fed(&format!("crypt -q {arguments}"), input.as_bytes()).stdout.trim().into()
}

/// The answer to a puzzle or a list that comes from standard input.
fn answer_fed(arguments: &str, input: &str) -> serde_json::Value {
    let output = baron_fed(&format!("crypt - --json {arguments}"), input.as_bytes());
    serde_json::from_str(output.stdout.lines().last().expect(&output.stderr)).unwrap()
}
