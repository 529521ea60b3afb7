//! The name by which kubectl finds the plugin. It hands over to the `statelight` that is installed beside it.

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> ExitCode {
    hand_over().unwrap_or_else(|error| {
        eprintln!("error: cannot run the `statelight` beside kubectl-statelight: {error}");
        ExitCode::from(2)
    })
}

fn hand_over() -> io::Result<ExitCode> {
    let name = format!("statelight{}", env::consts::EXE_SUFFIX);
    let mut command = Command::new(env::current_exe()?.canonicalize()?.with_file_name(name));
    command.args(env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    Ok(command.status()?.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(2).into())
}
