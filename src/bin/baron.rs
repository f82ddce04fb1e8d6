//! The `baron` command, with every family.

fn main() -> std::process::ExitCode {
    munchhausen_cli::main(&munchhausen::CATALOG).into()
}
