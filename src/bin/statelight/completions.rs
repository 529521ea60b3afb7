//! `statelight completions`: a script that teaches a shell the commands and options.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::exit::Status;

#[derive(clap::Args)]
#[command(after_help = "\
To turn them on, add a line to your shell's start-up file:
  bash        source <(statelight completions bash)
  zsh         source <(statelight completions zsh)
  fish        statelight completions fish | source
  elvish      eval (statelight completions elvish | slurp)
  powershell  statelight completions powershell | Out-String | Invoke-Expression")]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // `generate` panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "statelight", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
