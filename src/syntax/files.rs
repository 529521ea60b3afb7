//! The rule files that a path stands for.

use std::io;
use std::path::{Path, PathBuf};

use crate::folder::walk;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// The files that loading `path` reads, in order: those in a folder, or else `path` itself, even if it is absent.
pub fn rule_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_wanted = |file: &Path| {
        file.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
    };
    let readable = |(file, error): (PathBuf, Option<io::Error>)| match error {
        None => Ok(file),
        Some(error) => Err(io::Error::new(error.kind(), format!("{}: {error}", file.display()))),
    };
    walk(path, is_wanted).wanted.into_iter().map(readable).collect()
}
