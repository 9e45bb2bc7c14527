//! Hearth in a terminal.

fn main() -> std::process::ExitCode {
    hearth::cli::main()
}
