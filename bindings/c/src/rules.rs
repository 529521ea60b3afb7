//! Loading rules.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use crate::arguments::{required, slice};
use crate::error::{Error, guard};
use crate::text::{OwnedText, Text};

/// Compiled rule sets. They never change.
pub struct Rules {
    pub rules: statelight::Rules,
    warnings: Vec<OwnedText>,
}

impl Rules {
    fn boxed(rules: statelight::Rules) -> Box<Self> {
        let warnings = rules.warnings().iter().map(|warning| OwnedText::new(&warning.to_string())).collect();
        Box::new(Self { rules, warnings })
    }
}

/// Compiles the UTF-8 text of one rule file.
///
/// # Safety
/// `yaml` points to `length` bytes. It needs no NUL at the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn statelight_rules_compile(
    yaml: *const c_char,
    length: usize,
    error: Option<&mut MaybeUninit<Box<Error>>>,
) -> Option<Box<Rules>> {
    guard(error, || {
        // SAFETY: the caller vouches for `length` bytes, which are read only during this call.
        let yaml = unsafe { slice(yaml.cast(), length, "yaml") }?;
        let yaml = str::from_utf8(yaml).map_err(|cause| Error::rules(format!("rules: {cause}")))?;
        Ok(Rules::boxed(statelight::Rules::compile(yaml)?))
    })
}

/// Compiles a rule file, or a folder of them.
///
/// # Safety
/// `path` is UTF-8 text that ends in a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn statelight_rules_load(
    path: *const c_char,
    error: Option<&mut MaybeUninit<Box<Error>>>,
) -> Option<Box<Rules>> {
    guard(error, || {
        let path = required((!path.is_null()).then_some(path), "path")?;
        // SAFETY: the pointer is not NULL, and the caller vouches for the NUL at its end.
        let path = unsafe { CStr::from_ptr(path) };
        let path = path.to_str().map_err(|cause| Error::argument(format!("`path` has {cause}")))?;
        Ok(Rules::boxed(statelight::Rules::from_paths([path])?))
    })
}

/// The built-in packs.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_rules_builtin(
    error: Option<&mut MaybeUninit<Box<Error>>>,
) -> Option<Box<Rules>> {
    guard(error, || Ok(Rules::boxed(statelight::Rules::builtin())))
}

/// New rules: `first`, with `fallback` behind them for the resources that they do not decide.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_rules_then(
    first: Option<&Rules>,
    fallback: Option<&Rules>,
    error: Option<&mut MaybeUninit<Box<Error>>>,
) -> Option<Box<Rules>> {
    guard(error, || {
        Ok(Rules::boxed(required(first, "first")?.rules.then(&required(fallback, "fallback")?.rules)))
    })
}

/// The load warning at `index`, from 0, or absent text past the last. Valid until the rules are freed.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_rules_get_warning(rules: Option<&Rules>, index: usize) -> Text {
    rules.and_then(|rules| rules.warnings.get(index)).map_or(Text::ABSENT, OwnedText::as_text)
}

/// Frees rules. Evaluators and other rules that were made from them stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn statelight_rules_free(rules: Option<Box<Rules>>) {
    drop(rules);
}
