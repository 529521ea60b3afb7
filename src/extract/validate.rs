//! The full check of JSON's grammar. Strict mode runs it on every resource; the default mode only
//! to say what is wrong with one that it could not walk.

use super::cursor::bare_scalar;
use super::{Cursor, text};
use crate::Error;
use crate::scan::{Backend, MAX_DEPTH, Masks, Simd, Task};
use crate::syntax::Number;

/// Checks that `json` is one value, with only white space around it.
pub fn validate(json: &[u8]) -> Result<(), Error> {
    Backend::chosen().run(Validate(json))
}

struct Validate<'a>(&'a [u8]);

impl Task for Validate<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let mut masks = Masks::default();
        masks.scan(simd, self.0);
        validate_scanned(simd, Cursor::new(self.0, &masks))
    }
}

#[inline(never)]
pub fn validate_scanned<S: Simd>(simd: S, cursor: Cursor<'_>) -> Result<(), Error> {
    let result = simd.accelerate(
        #[inline(always)]
        || check(cursor),
    );
    result.map_err(|(at, cause)| {
        let json = cursor.json;
        if at < json.len() {
            Error::new(cause).at(json, at)
        } else if json.trim_ascii().is_empty() {
            Error::truncation("there is no JSON value")
        } else {
            Error::truncation("the record is cut short").at(json, json.trim_ascii_end().len())
        }
    })
}

/// A place, and what is wrong there. At the end of the text, the cause is always truncation.
type Flaw = (usize, &'static str);

const _: () = assert!(MAX_DEPTH == 512, "a message below states the limit");

#[inline(always)]
fn check(cursor: Cursor<'_>) -> Result<(), Flaw> {
    // The byte that closes each open container.
    let mut closers = [0; MAX_DEPTH as usize];
    let mut depth = 0;
    let (mut byte, mut at) = cursor.token(0);
    loop {
        let mut end = match byte {
            b'"' => string(cursor, at)?,
            b'{' | b'[' => {
                let closer = byte + 2;
                *closers.get_mut(depth).ok_or((at, "nested deeper than the limit of 512"))? = closer;
                (byte, at) = cursor.token(at + 1);
                if byte != closer {
                    depth += 1;
                    if closer == b'}' {
                        (byte, at) = key(cursor, byte, at)?;
                    }
                    continue;
                }
                at + 1
            }
            _ => at + bare_scalar(&cursor.json[at..]).ok_or_else(|| bad_value(cursor.json, at))?.1,
        };
        let closer = loop {
            (byte, at) = cursor.token(end);
            let Some(&closer) = closers[..depth].last() else {
                return if at == cursor.json.len() {
                    Ok(())
                } else {
                    Err((at, "there is more after the record's end"))
                };
            };
            if byte != closer {
                break closer;
            }
            depth -= 1;
            end = at + 1;
        };
        if byte != b',' {
            return Err((at, if closer == b'}' { "expected `,` or `}`" } else { "expected `,` or `]`" }));
        }
        (byte, at) = cursor.token(at + 1);
        if closer == b'}' {
            (byte, at) = key(cursor, byte, at)?;
        }
    }
}

/// Passes over a key and its colon, to the value's first token.
#[inline(always)]
fn key(cursor: Cursor<'_>, byte: u8, at: usize) -> Result<(u8, usize), Flaw> {
    if byte != b'"' {
        return Err((at, "expected a key in double quotes"));
    }
    match cursor.token(string(cursor, at)?) {
        (b':', colon) => Ok(cursor.token(colon + 1)),
        (_, at) => Err((at, "expected `:`")),
    }
}

#[inline(always)]
fn string(cursor: Cursor<'_>, quote: usize) -> Result<usize, Flaw> {
    let (end, rough) = cursor.structure.string_end(quote + 1);
    let closed = end < cursor.json.len();
    if rough && let Err((offset, cause)) = text::check(&cursor.json[quote + 1..end]) {
        let at = quote + 1 + offset;
        // The cut may be in the middle of an escape or of a character.
        if closed || cursor.json[at] < b' ' {
            return Err((at, cause));
        }
    }
    if closed { Ok(end + 1) } else { Err((end, "")) }
}

#[cold]
fn bad_value(json: &[u8], at: usize) -> Flaw {
    let rest = &json[at..];
    let word_is_cut = ["true", "false", "null"].iter().any(|word| word.as_bytes().starts_with(rest));
    let number_is_cut =
        || rest.len() < 400 && Number::spelled_len(&[rest, b"0"].concat()) == Some(rest.len() + 1);
    if Number::spelled_len(rest).is_some() {
        (at, "a number out of range")
    } else if word_is_cut || number_is_cut() {
        (json.len(), "")
    } else {
        (at, "expected a value")
    }
}
