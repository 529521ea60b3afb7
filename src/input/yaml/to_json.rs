//! Parses one YAML document, and writes it as JSON.

use std::borrow::Cow;
use std::cell::Cell;

use saphyr_parser::{Event, Marker, Parser};

use super::writer::{NO_BREAK_SPACE, Writer, too_deep};
use crate::error::Error;
use crate::extract::validate;
use crate::input::cursor::Place;

/// Anchors and aliases may copy this many times the document, and a megabyte more.
const MAX_EXPANSION: usize = 100;

/// The parser keeps every token of a `[...]` or `{...}` that might turn out to be a key, at hundreds
/// of bytes each. So it may read only so many punctuation marks for one event.
fn max_marks(max_size: usize) -> usize {
    (max_size / 64).max(1 << 16)
}

/// Writes `document` to `json`, or nothing if it is empty. Gives the place of its content. Places
/// count from the start of `document`.
pub fn to_json(document: &[u8], max_size: usize, json: &mut Vec<u8>) -> Result<Place, Error> {
    json.clear();
    if document.len() > max_marks(max_size) && validate(document).is_ok() {
        json.extend_from_slice(document);
        return Ok(Place::default());
    }
    let source = decode(document)?;
    let allowance = max_size.min((1 << 20) + MAX_EXPANSION * document.len());
    parse(&source, max_marks(max_size), allowance, json).map_err(|error| {
        // Text that was copied from a web page fails in ways that hide the cause.
        memchr::memmem::find(document, ":\u{a0}".as_bytes())
            .map(|colon| Error::new(NO_BREAK_SPACE).at(document, colon + 1))
            .filter(|cause| cause.line().abs_diff(error.line()) <= 1)
            .unwrap_or(error)
    })
}

fn parse(source: &str, max_marks: usize, allowance: usize, json: &mut Vec<u8>) -> Result<Place, Error> {
    let marks = Cell::new(0);
    let mut writer = Writer::new(json, allowance);
    let characters = source.chars().take_while(|character| {
        let is_mark = matches!(character, ',' | ':' | '?' | '[' | '{' | '&' | '*' | '!' | '-');
        marks.set(marks.get() + usize::from(is_mark));
        marks.get() <= max_marks
    });
    let place = |marker: &Marker| Place { lines: marker.line().saturating_sub(1), columns: marker.col() };
    let (mut content, mut reached) = (None, Place::default());
    for event in Parser::new_from_iter(characters) {
        if marks.take() > max_marks {
            let message = format!("a YAML value is larger than the limit of {max_marks} punctuation marks");
            return Err(reached.error(message));
        }
        let (event, span) = event.map_err(|error| match error.info() {
            "recursion limit exceeded" => place(error.marker()).error(too_deep()),
            info => place(error.marker()).error(format!("invalid YAML: {info}")),
        })?;
        reached = place(&span.start);
        if matches!(event, Event::MappingStart(..) | Event::SequenceStart(..)) {
            content.get_or_insert(reached);
        }
        writer.event(event).map_err(|message| reached.error(message))?;
    }
    Ok(content.unwrap_or_default())
}

/// The text to parse.
fn decode(document: &[u8]) -> Result<Cow<'_, str>, Error> {
    let source = str::from_utf8(document)
        .map_err(|error| Error::new("the YAML is not UTF-8").at(document, error.valid_up_to()))?;
    // The parser would take it for the end of the input.
    if let Some(nul) = source.find('\0') {
        return Err(Error::new("invalid YAML: a NUL character").at(document, nul));
    }
    // An end marker and directives belong to the documents on either side.
    if source
        .lines()
        .all(|line| line.trim().is_empty() || line.starts_with(['%', '#']) || line.trim_end() == "...")
    {
        return Ok(Cow::Borrowed(""));
    }
    // Files that were joined with `cat` each bring their own BOM, which must not become part of a key.
    Ok(if source.contains('\u{feff}') { source.replace("\n\u{feff}", "\n").into() } else { source.into() })
}
