//! A file that holds a bearer token.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

const MAX_TOKEN: usize = 4096;

/// The token in a file: one word of visible ASCII characters.
///
/// ```
/// assert!(statelight::server::read_token("README.md".as_ref()).is_err());
/// ```
pub fn read_token(path: &Path) -> io::Result<String> {
    let text = File::open(path)
        .and_then(|file| io::read_to_string(DecodeReaderBytes::new(file).take(2 * MAX_TOKEN as u64)))
        .map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read the token file {}: {error}", path.display()))
        })?;
    let token = text.trim_start_matches('\u{feff}').trim();
    if (1..=MAX_TOKEN).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(token.to_owned());
    }
    let path = path.display();
    Err(io::Error::other(format!(
        "the token file {path} must hold one word of up to {MAX_TOKEN} visible ASCII characters"
    )))
}
