//! The files that a folder stands for.

use std::io;
use std::path::{Path, PathBuf};

/// The files in `folder` and its subfolders that have one of `extensions` (without the dot, in any
/// letter case), in byte order of their paths.
///
/// Links are followed and hidden names are not, so a mounted ConfigMap gives each file once.
pub fn files_under(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let hidden = |path: &Path| {
        path != folder && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let wanted = |path: &Path| {
        path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
    };
    // A link back to a folder that is being read adds nothing, nor does a dead link that is not ours.
    let harmless = |error: &walkdir::Error| {
        let dead = error.io_error().is_some_and(|error| error.kind() == io::ErrorKind::NotFound);
        error.loop_ancestor().is_some()
            || error.depth() > 0 && error.path().is_some_and(|path| hidden(path) || dead && !wanted(path))
    };

    let mut files = Vec::new();
    let entries = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| !hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && wanted(entry.path()) => files.push(entry.into_path()),
            Err(error) if !harmless(&error) => return Err(error.into()),
            _ => {}
        }
    }
    files.sort_by(|a, b| a.as_os_str().as_encoded_bytes().cmp(b.as_os_str().as_encoded_bytes()));
    Ok(files)
}
