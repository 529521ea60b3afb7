//! Where a user's servers keep their data and tokens, unless they are told otherwise.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use etcetera::BaseStrategy;

use super::private;

/// `$XDG_STATE_HOME/statelight`, by default `~/.local/state/statelight`. On Windows it is under `%APPDATA%`.
///
/// ```no_run
/// use statelight::server::{ServerOptions, StateFolder};
///
/// let (folder, address) = (StateFolder::find()?, ([127, 0, 0, 1], 8080).into());
/// let options =
///     ServerOptions { data: Some(folder.data()), token_file: Some(folder.token()?), ..ServerOptions::new(address) };
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct StateFolder(PathBuf);

impl StateFolder {
    /// It fails if the user has no home folder.
    ///
    /// ```no_run
    /// println!("{}", statelight::server::StateFolder::find()?.data().display());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn find() -> io::Result<Self> {
        let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
        Ok(Self(base.state_dir().unwrap_or_else(|| base.data_dir()).join("statelight")))
    }

    /// The folder for a server's data.
    ///
    /// ```no_run
    /// assert!(statelight::server::StateFolder::find()?.data().ends_with("data"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn data(&self) -> PathBuf {
        self.0.join("data")
    }

    /// The file with the user's token that allows all. It is made if there is none.
    ///
    /// ```no_run
    /// let token = std::fs::read_to_string(statelight::server::StateFolder::find()?.token()?)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn token(&self) -> io::Result<PathBuf> {
        self.token_in("token")
    }

    /// The same for the token that only reads.
    ///
    /// ```no_run
    /// let token = std::fs::read_to_string(statelight::server::StateFolder::find()?.read_token()?)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn read_token(&self) -> io::Result<PathBuf> {
        self.token_in("read-token")
    }

    fn token_in(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        let make = || -> anyhow::Result<()> {
            private::create_folder(&self.0)?;
            let mut file = private::open(&path)?;
            // Programs that start at once must all end up with the same token.
            file.lock()?;
            if file.metadata()?.len() == 0 {
                file.write_all(format!("{}\n", random_word()?).as_bytes())?;
                file.sync_all()?;
            }
            Ok(())
        };
        let made = make().with_context(|| format!("cannot keep a token in {}", path.display()));
        made.map(|()| path).map_err(super::to_io_error)
    }
}

/// 256 bits that nobody can guess, as text that is safe in a header or a URL.
pub(super) fn random_word() -> anyhow::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow::anyhow!("the system gives no random bytes: {error}"))?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}
