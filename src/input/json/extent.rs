//! Finds where one JSON value ends, or that it is broken, as its bytes arrive.
//!
//! Counting brackets finds the end of a sound value. A value that was cut short would swallow those
//! after it, so each *suspect* line is checked too: one that starts with `{` where the next record would.
//! Only what valid JSON cannot have counts as broken, so no layout of a sound value is misread.

use std::sync::LazyLock;

use memchr::memchr;
use memchr::memmem::Finder;

use crate::error::Error;
use crate::extract::validate;
use crate::input::cursor::{Indent, is_blank, last_mark};
use crate::scan::{MAX_DEPTH, Nesting};

/// Bracket counting runs at most this far ahead of the search for suspect lines.
const STEP: usize = 4 << 10;

/// Suspect lines past this many are checked only when the value has doubled, which keeps time linear. For the
/// same reason a wary search gives up at them.
const FREE_CHECKS: usize = 4;

static FIRST_COLUMN: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(b"\n{"));

/// Finds the suspect lines of values that start on a line with a given indent.
#[derive(Clone, Default)]
pub struct Margin {
    indent: Indent,
    indented: Option<Finder<'static>>,
}

impl Margin {
    pub fn set(&mut self, indent: Indent) {
        if indent != self.indent {
            let blank = if indent.tabs { "\t" } else { " " };
            let finder = || Finder::new(&format!("\n{}{{", blank.repeat(indent.width))).into_owned();
            *self = Margin { indent, indented: (1..STEP).contains(&indent.width).then(finder) };
        }
    }

    /// The first brace at or after `from` that starts a suspect line.
    fn find(&self, bytes: &[u8], from: usize) -> Option<usize> {
        let find = |finder: &Finder<'_>| {
            let lead = finder.needle().len() - 1;
            let start = from.saturating_sub(lead);
            finder.find(&bytes[start..]).map(|newline| start + newline + lead)
        };
        find(&FIRST_COLUMN).into_iter().chain(self.indented.as_ref().and_then(find)).min()
    }
}

#[derive(Clone, Copy)]
pub enum End {
    /// The value has this length.
    Whole(usize),
    /// The value is broken, as its first so many bytes show.
    Broken(usize),
    /// The bracket after so many bytes is one too deep.
    TooDeep(usize),
}

#[derive(Clone, Default)]
pub struct Extent {
    nesting: Nesting,
    scanned: usize,
    /// The value's start is gone, so its text cannot be checked.
    is_tail: bool,
    end: Option<End>,
    /// A broken value has run through these lines already.
    wary: bool,
    first_line: Option<usize>,
    /// The first line is only the opening bracket, as printers of pretty JSON leave it.
    pub is_pretty: bool,
    suspects: usize,
    first_suspect: Option<usize>,
    last_suspect: usize,
    checked: usize,
}

impl Extent {
    pub fn new(wary: bool) -> Self {
        Self { wary, ..Self::default() }
    }

    /// For the rest of an object whose start is gone.
    pub fn inside_object(wary: bool) -> Self {
        let mut extent = Self { is_tail: true, first_line: Some(0), ..Self::new(wary) };
        extent.nesting.advance(b"{").expect("one bracket is not too deep");
        extent
    }

    /// Goes on through `value`, which is all of it so far. Gives `None` if that leaves it open.
    pub fn advance(&mut self, value: &[u8], margin: &Margin) -> Option<End> {
        while self.end.is_none() && self.scanned < value.len() {
            self.end = self.step(&value[..value.len().min(self.scanned + STEP)], margin);
        }
        self.end
    }

    fn step(&mut self, value: &[u8], margin: &Margin) -> Option<End> {
        let from = self.scanned;
        let before = self.nesting;
        let mut found = self.nesting.advance(&value[from..]);
        let seen = &value[..if let Ok(Some(len)) = found { from + len } else { value.len() }];
        let stop = match self.first_line {
            Some(_) => margin.find(seen, from.max(self.last_suspect + 1).min(seen.len())),
            None => memchr(b'\n', &seen[from..]).map(|newline| from + newline),
        };
        if let Some(stop) = stop {
            self.nesting = before;
            found = self.nesting.advance(&value[from..stop]);
        }
        self.scanned = stop.unwrap_or(seen.len());
        match found {
            Ok(None) => self.breaks_at(value, stop?).then_some(End::Broken(self.scanned)),
            Ok(Some(len)) => Some(End::Whole(from + len)),
            Err(_) => {
                let mut nesting = before;
                let sound = value[from..].chunks(1).take_while(|byte| nesting.advance(byte) == Ok(None));
                Some(End::TooDeep(from + sound.count()))
            }
        }
    }

    /// Whether the value is seen to be broken at `stop`, the end of a line or the start of a suspect one.
    fn breaks_at(&mut self, value: &[u8], stop: usize) -> bool {
        let cannot_go_on = |start: &[u8]| validate(start).is_err_and(|error| !error.is_truncation());
        if self.first_line.is_none() {
            self.first_line = Some(stop);
            self.is_pretty = value[1..stop].iter().copied().all(is_blank);
            return !self.is_pretty && cannot_go_on(&value[..=stop]);
        }
        self.suspects += 1;
        self.first_suspect.get_or_insert(stop);
        self.last_suspect = stop;
        let is_free = self.suspects <= FREE_CHECKS;
        if (self.wary && !is_free) || !matches!(last_mark(&value[..stop]), Some(b':' | b',' | b'[')) {
            return true;
        }
        let is_due = !self.is_tail && (is_free || stop >= 2 * self.checked);
        if is_due {
            self.checked = stop;
        }
        is_due && cannot_go_on(&value[..=stop])
    }

    pub fn is_one_line(&self) -> bool {
        self.first_line.is_none()
    }

    /// Whether the first `len` bytes are on the first line.
    pub fn is_on_first_line(&self, len: usize) -> bool {
        self.first_line.is_none_or(|end| len <= end + 1)
    }

    /// Whether `value`, which is whole, ends as a pretty one does: under the start of its first line.
    pub fn is_aligned(&self, value: &[u8], indent: Indent) -> bool {
        let before = &value[..value.len() - 1];
        let blanks = before.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        self.is_pretty && blanks == indent.width && before[..before.len() - blanks].ends_with(b"\n")
    }

    /// Checks a whole value in full if its lines give reason to doubt that they belong together.
    pub fn verify(&self, value: &[u8], indent: Indent) -> Result<(), Error> {
        let is_plain = self.is_one_line() || (self.is_aligned(value, indent) && self.suspects == 0);
        if is_plain { Ok(()) } else { validate(value) }
    }

    /// What is wrong with `value`, which did not end.
    pub fn diagnose(&self, value: &[u8]) -> Error {
        let own = &value[..self.first_suspect.filter(|_| !self.is_pretty).unwrap_or(value.len())];
        match validate(own.trim_ascii_end()) {
            Err(error) if !error.is_truncation() => error,
            Err(error) if !own.trim_ascii_end().contains(&b'\n') => error,
            _ => Error::new("the record is cut short"),
        }
    }

    /// What is wrong with a value that got too deep. Cut lines do that by piling up.
    pub fn diagnose_depth(&self, value: &[u8]) -> Error {
        match self.first_suspect {
            Some(_) if !self.is_pretty => self.diagnose(value),
            _ => Error::new(format!("the record is nested deeper than the limit of {MAX_DEPTH}")),
        }
    }
}
