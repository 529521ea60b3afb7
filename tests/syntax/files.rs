//! Files as people save them, and folders as people lay them out.

use std::fs;
use std::path::Path;

use statelight::Diagnostic;
use statelight::internals::{Parsed, load};

use crate::{first_group, in_group};

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn load_bytes(bytes: &[u8]) -> Result<Parsed, Diagnostic> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "rules", bytes);
    load(&folder.path().join("rules"))
}

fn names(folder: &Path) -> Vec<String> {
    load(folder).unwrap().rule_sets.into_iter().map(|rule_set| rule_set.name).collect()
}

const RULES: &str = r#"{"resourceStatus": {"default": "next"}}"#;

#[test]
fn encodings_and_line_ends_change_nothing() {
    let clean = in_group(".phase: prêt\n$message: >-\n  🚦 up\n  again");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    for bytes in [
        clean.trim_end().into(),
        clean.replace('\n', "\r").into(),
        windows.clone().into(),
        format!("a: 1\n---\n{windows}").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(load_bytes(&bytes).unwrap().rule_sets[0].states[0].groups, [first_group(&clean)]);
    }
}

#[test]
fn bad_bytes_are_errors_with_their_place() {
    for (bytes, message, line, column) in [
        (&b"a: 1\n\xC3\xA9: pr\xEAt\n"[..], "the byte 0xEA is not valid UTF-8 here", 2, 6),
        (b"\xEF\xBB\xBFa: \xFF", "the byte 0xFF is not valid UTF-8 here", 1, 4),
        (b"a: 1\nb: \x1b[0m\n", "invalid YAML: control characters are not allowed", 2, 4),
        (b"a\0:\0 \x001\0", "invalid YAML: control characters are not allowed", 1, 2),
    ] {
        let error = load_bytes(bytes).unwrap_err();
        assert_eq!((error.message(), error.line(), error.column()), (message, Some(line), Some(column)));
    }
}

#[test]
fn a_folder_is_read_in_byte_order() {
    let folder = tempfile::Builder::new().prefix(".hidden").tempdir().unwrap();
    for name in ["b.yml", "a/z.json", "a-b.yaml", "B.YAML", "c.txt", ".d.yaml", ".e/f.yaml", "g.yaml/h.yaml"]
    {
        write(folder.path(), name, RULES);
    }
    write(folder.path(), "other.yaml", "no: rules");
    write(folder.path(), "empty.yaml", "");
    assert_eq!(names(folder.path()), ["B", "a-b", "z", "b", "h"]);
}

#[test]
fn a_source_needs_a_rule_set() {
    let folder = tempfile::tempdir().unwrap();
    let message = |path: &Path| load(path).unwrap_err().message().to_owned();
    assert!(message(&folder.path().join("missing")).starts_with("cannot read the file: "));
    assert_eq!(message(folder.path()), "the folder has no .yaml, .yml or .json file");
    write(folder.path(), "other.yaml", "no: rules");
    assert_eq!(message(folder.path()), "there is no rule set");
}

#[test]
fn an_error_names_the_file_in_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.yaml", RULES);
    write(folder.path(), "sub/b.yaml", "resourceStatus: 3");
    assert_eq!(Path::new(load(folder.path()).unwrap_err().file()), folder.path().join("sub").join("b.yaml"));
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_config_map_gives_each_file_once() {
        let folder = tempfile::tempdir().unwrap();
        let mount = folder.path();
        write(mount, "..2026_06_01/a.yaml", RULES);
        write(mount, "..2026_06_01/sub/b.yaml", RULES);
        symlink("..2026_06_01", mount.join("..data")).unwrap();
        symlink("..data/a.yaml", mount.join("a.yaml")).unwrap();
        symlink("..data/sub", mount.join("sub")).unwrap();
        assert_eq!(names(mount), ["a", "b"]);
        assert_eq!(names(&mount.join("..data")), ["a", "b"]);
    }

    #[test]
    fn only_a_dead_link_to_a_rule_file_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "a.yaml", RULES);
        for (target, name) in [(".", "loop"), ("gone", "notes.txt"), ("gone", ".#a.yaml")] {
            symlink(target, folder.path().join(name)).unwrap();
        }
        assert_eq!(names(folder.path()), ["a"]);
        symlink("gone", folder.path().join("b.yaml")).unwrap();
        assert!(load(folder.path()).unwrap_err().message().contains("b.yaml"));
    }

    #[test]
    fn an_endless_file_is_refused() {
        assert!(load(Path::new("/dev/zero")).unwrap_err().message().contains("16 MiB"));
    }
}
