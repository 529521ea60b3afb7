//! The files in a folder that hold no resource, such as the version and error files of a support bundle.

use statelight::{Error, ErrorKind, Input, Light, Verdict};

/// A file with more stray records than this is printed like any other, so that none is held in memory whole.
pub const MAX_STRAYS: u64 = 10_000;

/// Whether a record is sound and yet no resource. Any JSON can be one to a user's own rules, so an object is
/// a stray only if it has no identity and the last of the packs can say nothing of it.
pub fn is_stray(result: &Result<Verdict<'_>, Error>) -> bool {
    match result {
        Ok(verdict) => {
            verdict.light() == Light::Unknown
                && verdict.rules() == Some("generic")
                && verdict.kind().is_none()
                && verdict.name().is_none()
        }
        Err(error) => error.kind() == ErrorKind::NotAnObject,
    }
}

/// The one note on the files that gave no verdict. `unread` are those whose names are not those of JSON or YAML.
pub fn note(without_resource: &[&str], unread: &[Input]) -> Option<String> {
    // A README beside some manifests is no news, but an archive may be.
    let archive = unread.iter().find(|file| file.is_compressed());
    if without_resource.is_empty() && archive.is_none() {
        return None;
    }
    let parts = [
        (without_resource.len(), "with no resource", without_resource.first().copied()),
        (unread.len(), "not named as JSON or YAML", archive.or(unread.first()).map(|file| &*file.name)),
    ];
    let describe =
        |(count, what, example): (_, _, Option<_>)| Some(format!("{count} {what}, such as {}", example?));
    let total = without_resource.len() + unread.len();
    let parts: Vec<_> = parts.into_iter().filter_map(describe).collect();
    Some(format!("passed over {total} file{}: {}", if total == 1 { "" } else { "s" }, parts.join("; ")))
}
