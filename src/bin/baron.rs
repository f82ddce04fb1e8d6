//! The `baron` command, with every family.

fn main() -> std::process::ExitCode {
    let program = std::env::current_exe().unwrap_or_else(|_| "baron".into());
    munchhausen_cli::main(&munchhausen::CATALOG, program, std::env::args_os().skip(1).collect())
        .into()
}
