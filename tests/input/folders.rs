//! Which files a folder stands for.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use statelight::{Input, Inputs, Rules};
use tempfile::TempDir;

/// Files that are both rules and resources, and links as (name, target).
fn folder_with(files: &[&str], links: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for path in files.iter().map(|name| folder.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "resourceStatus: {states: {Online: {}}}").unwrap();
    }
    links.iter().for_each(|(name, target)| symlink(target, folder.path().join(name)).unwrap());
    folder
}

fn names<'a>(folder: &TempDir, paths: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    paths.into_iter().map(|path| Path::new(path).strip_prefix(folder).unwrap().to_str().unwrap()).collect()
}

fn input_names<'a>(folder: &TempDir, inputs: &'a [Input]) -> Vec<&'a str> {
    names(folder, inputs.iter().map(|input| &*input.name))
}

#[track_caller]
fn assert_rules_and_inputs_are(folder: &TempDir, expected: &[&str]) {
    let inputs = Inputs::find(&[folder]).inputs;
    assert_eq!(input_names(folder, &inputs), expected);
    assert!(inputs.iter().all(|input| input.open().is_ok()));
    let rules = Rules::from_paths([folder]).unwrap();
    assert_eq!(names(folder, rules.sources().map(|(name, _)| name)), expected);
}

#[test]
fn a_link_loop_adds_nothing() {
    let folder =
        folder_with(&["a.yaml", "sub/b.yaml"], &[("here", "."), ("sub/up", ".."), ("sub/up.yaml", "..")]);
    assert_rules_and_inputs_are(&folder, &["a.yaml", "sub/b.yaml"]);
}

#[test]
fn a_config_map_gives_each_file_once() {
    let links = [("..data", "..2026"), ("a.yaml", "..data/a.yaml"), ("sub", "..data/sub")];
    let folder = folder_with(&["..2026/a.yaml", "..2026/sub/b.yaml"], &links);
    assert_rules_and_inputs_are(&folder, &["a.yaml", "sub/b.yaml"]);
    assert!(Inputs::find(&[&folder]).hidden.is_empty());
}

#[test]
fn a_dead_link_is_an_error_among_resources_and_among_rules_under_a_rule_files_name() {
    let folder = folder_with(&["a.yaml"], &[(".#a.yaml", "gone")]);
    assert_rules_and_inputs_are(&folder, &["a.yaml"]);
    symlink("gone", folder.path().join("prod")).unwrap();
    assert!(Inputs::find(&[&folder]).inputs[1].open().is_err());
    assert!(Rules::from_paths([&folder]).is_ok());
    symlink("gone", folder.path().join("b.yaml")).unwrap();
    assert!(Rules::from_paths([&folder]).unwrap_err().message().contains("b.yaml"));
}

#[test]
fn files_are_told_apart_by_name() {
    let files = [".a.json", ".git/b.json", ".notes", "c.GZ", "d.json.zst", "e.tgz", "f.txt"];
    let folder = folder_with(&files, &[]);
    let Inputs { inputs, unread, hidden, .. } = Inputs::find(&[&folder]);
    assert_eq!(input_names(&folder, &inputs), ["c.GZ", "d.json.zst"]);
    assert_eq!(input_names(&folder, &hidden), [".a.json"]);
    assert_eq!(input_names(&folder, &unread), ["e.tgz", "f.txt"]);
    assert_eq!(Vec::from_iter(unread.iter().map(Input::is_compressed)), [true, false]);
}
