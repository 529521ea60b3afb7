//! The files, folders and standard input that a command reads resources from.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use statelight::{Evaluator, Format, Verdict};
use walkdir::{DirEntry, WalkDir};

use crate::exit::Status;
use crate::report::BadRecords;

/// One source of resources.
pub struct Input {
    /// For messages.
    pub name: String,
    pub format: Format,
    /// The size of a regular file. Anything else may be a live stream.
    pub size: Option<u64>,
    /// It was found in a folder, not named by the user.
    pub is_from_folder: bool,
    source: Source,
}

enum Source {
    Stdin,
    File(PathBuf),
    Unreadable(String),
}

/// What some arguments name.
#[derive(Default)]
pub struct Inputs {
    /// In order. What cannot be read is there too, and fails when opened.
    pub inputs: Vec<Input>,
    /// The files in folders whose names are not those of JSON or YAML.
    pub unread: Vec<String>,
    /// The JSON and YAML files with hidden names, in folders that are not hidden.
    pub hidden: Vec<Input>,
}

impl Inputs {
    /// `-` and no argument mean standard input, and a folder its JSON and YAML files.
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut found = Self::default();
        found.inputs.extend(paths.is_empty().then(Input::stdin));
        for path in paths {
            match path {
                _ if path.as_os_str() == "-" => found.inputs.push(Input::stdin()),
                _ if path.is_dir() => found.add_folder(path),
                _ => found.inputs.push(Input::file(path)),
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path) {
        let is_visible =
            |entry: &DirEntry| entry.depth() == 0 || !entry.file_type().is_dir() || !is_hidden(entry.path());
        let input = |entry: walkdir::Result<DirEntry>| match entry {
            Ok(entry) => Input { is_from_folder: true, ..Input::file(entry.path()) },
            Err(error) => {
                let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
                Input::unreadable(error.path().unwrap_or(folder), cause)
            }
        };
        let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible);
        let mut files: Vec<Input> = entries.map(input).filter(|file| file.size.is_some()).collect();
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let hidden = files.extract_if(.., |file| file.is_from_folder && is_hidden(Path::new(&file.name)));
        self.hidden.extend(hidden.filter(Input::is_named_as_data));
        let (mut inputs, unread): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| !file.is_from_folder || file.is_named_as_data());
        if inputs.is_empty() {
            let cause = "the folder has no .json, .ndjson, .jsonl, .yaml or .yml file";
            inputs.push(Input::unreadable(folder, cause.to_owned()));
        }
        self.inputs.append(&mut inputs);
        self.unread.extend(unread.into_iter().map(|file| file.name));
    }
}

impl Input {
    pub fn all(paths: &[PathBuf]) -> Vec<Input> {
        Inputs::find(paths).inputs
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        match &self.source {
            Source::Stdin => Ok(Box::new(io::stdin())),
            Source::File(path) => Ok(Box::new(File::open(path)?)),
            Source::Unreadable(cause) => Err(io::Error::other(cause.as_str())),
        }
    }

    /// As JSON or YAML, or as compressed with no word of what.
    fn is_named_as_data(&self) -> bool {
        let path = Path::new(&self.name);
        let is_compressed = path.extension().is_some_and(|end| end == "gz" || end == "zst");
        self.format != Format::Detect || is_compressed && path.with_extension("").extension().is_none()
    }

    fn stdin() -> Input {
        let name = "<stdin>".to_owned();
        Input { name, format: Format::Detect, size: None, is_from_folder: false, source: Source::Stdin }
    }

    fn file(path: &Path) -> Input {
        Input {
            name: path.display().to_string(),
            format: Format::of_path(path),
            size: fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len()),
            is_from_folder: false,
            source: Source::File(path.to_owned()),
        }
    }

    fn unreadable(path: &Path, cause: String) -> Input {
        Input { size: Some(0), source: Source::Unreadable(cause), ..Input::file(path) }
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Hands `each` the verdict on every resource that the arguments name, on this thread, until it breaks.
/// A bad record or file is reported and passed over, and makes the status an error.
pub fn each_verdict(
    paths: &[PathBuf],
    evaluator: &mut Evaluator,
    mut each: impl FnMut(Verdict) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<Status> {
    let mut errors = BadRecords::default();
    'inputs: for input in Inputs::find(paths).inputs {
        let name = &input.name;
        let mut reader = match input.open() {
            Ok(source) => evaluator.read_as(source, input.format),
            Err(error) => {
                errors.add(1, [format!("{name}: {error}")]);
                continue;
            }
        };
        while let Some(result) = reader.next() {
            let message = match result.map(|verdict| (verdict.line(), each(verdict))) {
                Ok((_, Ok(ControlFlow::Continue(())))) => continue,
                Ok((_, Ok(ControlFlow::Break(())))) => break 'inputs,
                // The rules may read a part of the record that the reader passed over.
                Ok((line, Err(error))) if error.is::<statelight::Error>() => {
                    format!("{name}:{line}: {error}")
                }
                Ok((_, Err(error))) => return Err(error),
                Err(error) => format!("{name}:{}:{}: {}", error.line(), error.column(), error.message()),
            };
            errors.add(1, [message]);
        }
    }
    errors.finish();
    Ok(if errors.count() > 0 { Status::Error } else { Status::Done })
}
