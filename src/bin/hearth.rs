//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    hearth::gui::main()
}
