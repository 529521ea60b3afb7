//! The files that a folder stands for, be they rules, resources or tests.
//!
//! Links are followed and hidden folders are not entered. So a mounted ConfigMap, whose files are links
//! into the hidden folder `..data`, gives each file once. A link back to a folder that is being read adds
//! nothing, and is passed over.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// What is in a folder and its subfolders. Each list is in byte order of the paths.
#[derive(Default)]
pub struct FolderContents {
    /// The files with wanted names. What cannot be read and may be or hold such a file is here too, with the cause.
    pub wanted: Vec<(PathBuf, Option<io::Error>)>,
    /// The files whose names would be wanted, but start with a dot.
    pub hidden: Vec<PathBuf>,
    /// The other files that are not hidden.
    pub others: Vec<PathBuf>,
    /// The links that lead nowhere, under names that are neither wanted nor hidden.
    pub dead_links: Vec<(PathBuf, io::Error)>,
}

pub fn walk(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> FolderContents {
    let is_hidden = |path: &Path| {
        path != folder && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let is_entered = |entry: &DirEntry| !(entry.file_type().is_dir() && is_hidden(entry.path()));
    let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_entered);
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), None)),
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            // A link loop is the one error with no I/O error behind it.
            error.into_io_error().map(|cause| (path, Some(cause)))
        }
    });
    let mut found: Vec<_> = found.collect();
    found.sort_by(|(a, _), (b, _)| a.as_os_str().as_encoded_bytes().cmp(b.as_os_str().as_encoded_bytes()));

    let mut contents = FolderContents::default();
    for (path, error) in found {
        // A dead link goes by its name. Any other failure may be a folder's.
        let may_be_folder =
            error.as_ref().is_some_and(|error| error.kind() != io::ErrorKind::NotFound || path == folder);
        match (is_hidden(&path), is_wanted(&path) || may_be_folder) {
            (false, true) => contents.wanted.push((path, error)),
            (false, false) => match error {
                Some(error) => contents.dead_links.push((path, error)),
                None => contents.others.push(path),
            },
            (true, true) if error.is_none() => contents.hidden.push(path),
            (true, _) => {}
        }
    }
    contents
}
