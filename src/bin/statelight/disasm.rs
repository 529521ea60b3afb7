//! `statelight disasm`: what rules compile to.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::exit::Status;
use crate::options::load_rules;
use crate::text::printable;

#[derive(clap::Args)]
pub struct Args {
    /// A rule file, or a folder of them
    path: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let listing = load_rules(&[args.path])?.disassemble();
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    listing.lines().try_for_each(|line| writeln!(stdout, "{}", printable(line)))?;
    stdout.flush()?;
    Ok(Status::Done)
}
