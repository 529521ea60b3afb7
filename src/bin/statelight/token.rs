//! `statelight token`: the token that `serve` makes when it is given none.

use std::io::{self, Write};

use statelight::server::{StateFolder, read_token};

use crate::exit::Status;

#[derive(clap::Args)]
pub struct Args {
    /// Print the token that only reads, as for the dashboard or Prometheus
    #[arg(long)]
    read: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let folder = StateFolder::find()?;
    let path = if args.read { folder.read_token() } else { folder.token() };
    writeln!(io::stdout(), "{}", read_token(&path?)?)?;
    Ok(Status::Done)
}
