//! `hearth-cli manual`, with which packages get their man pages and shell completions.

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use std::{fs, io, path::PathBuf};

/// The arguments of `hearth-cli manual`.
#[derive(clap::Args)]
pub struct Args {
    /// Where the files go
    folder: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    write(args).with_context(|| format!("Cannot write to {}", args.folder.display()))
}

fn write(Args { folder }: &Args) -> io::Result<()> {
    const NAME: &str = "hearth-cli";
    // The command is built again without its hidden subcommands, which completions would offer.
    let all = super::Cli::command();
    let mut shown = Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(all.get_about().cloned().unwrap_or_default())
        .subcommand_required(true)
        .subcommands(all.get_subcommands().filter(|it| !it.is_hide_set()));

    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(shown.clone(), folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut shown, NAME, folder)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn describes_every_command_but_itself() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().join("new");
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        run(&Args {
            folder: folder.clone(),
        })
        .unwrap();
        assert!(read("hearth-cli-mine.1").contains(r"\-\-dag\-limit"));
        for name in [
            "hearth-cli.1",
            "hearth-cli.bash",
            "_hearth-cli",
            "hearth-cli.fish",
        ] {
            let text = read(name);
            assert!(text.contains("bench") && !text.contains("manual"), "{name}");
        }
    }
}
