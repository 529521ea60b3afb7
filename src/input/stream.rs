//! Cuts one input into pieces, whatever its format.

use std::io::Read;

use super::buffer::InputBuffer;
use super::cursor::LineCursor;
use super::format::{Detector, Format};
use super::json::Framer;
use super::piece::{Piece, Window};
use super::yaml::Documents;
use crate::Evaluator;
use crate::error::Error;

pub struct PieceStream<R> {
    buffer: InputBuffer<R>,
    cutter: Cutter,
    max_size: usize,
}

enum Cutter {
    Undecided(Detector),
    Json(Box<Framer>),
    Yaml(Documents),
    /// Nothing more can be read. The reason is given once.
    Failed(Option<Error>),
}

impl<R: Read> PieceStream<R> {
    pub fn new(input: R, format: Format, limits: &Evaluator, max_read: usize) -> Self {
        let buffer = InputBuffer::new(input, max_read, limits.max_input);
        Self { buffer, cutter: Cutter::Undecided(Detector::new(format)), max_size: limits.max_size() }
    }

    pub fn window(&self) -> Window<'_> {
        self.buffer.window()
    }

    /// The JSON framer and its input, for the short cuts that JSON allows.
    #[inline]
    pub fn framer(&mut self) -> Option<(&mut Framer, &[u8])> {
        match &mut self.cutter {
            Cutter::Json(framer) => Some((framer, self.buffer.window().bytes)),
            _ => None,
        }
    }

    /// The next piece of what has been read.
    pub fn next(&mut self) -> Option<Piece> {
        let window = self.buffer.window();
        match &mut self.cutter {
            Cutter::Undecided(..) => None,
            Cutter::Json(framer) => match framer.next(window) {
                None if framer.has_met_yaml() => {
                    self.cutter = Cutter::Yaml(Documents::new(framer.cursor, self.max_size));
                    self.next()
                }
                piece => piece,
            },
            Cutter::Yaml(documents) => documents.next(window),
            Cutter::Failed(error) => error.take().map(Piece::Fault),
        }
    }

    /// Reads once, which ends the life of the pieces so far. Gives false if there is no more input.
    pub fn read(&mut self) -> bool {
        if self.buffer.window().is_last || matches!(self.cutter, Cutter::Failed(_)) {
            return false;
        }
        let used = self.take_used();
        self.buffer.discard(used);
        match self.buffer.read() {
            Ok(()) => self.decide(),
            Err(error) => self.fail(error),
        }
        true
    }

    /// Leaves in `other` the buffer that the pieces so far refer to, and goes on in `other`'s.
    pub fn trade(&mut self, other: &mut Vec<u8>) {
        let used = self.take_used();
        self.buffer.trade(other, used);
    }

    fn cursor(&mut self) -> Option<&mut LineCursor> {
        match &mut self.cutter {
            Cutter::Json(framer) => Some(&mut framer.cursor),
            Cutter::Yaml(documents) => Some(&mut documents.cursor),
            Cutter::Undecided(..) | Cutter::Failed(_) => None,
        }
    }

    fn take_used(&mut self) -> usize {
        self.cursor().map_or(0, |cursor| std::mem::take(&mut cursor.at))
    }

    fn fail(&mut self, error: Error) {
        let place = self.cursor().map(|cursor| cursor.place).unwrap_or_default();
        self.cutter = Cutter::Failed(Some(place.shift(error)));
    }

    fn decide(&mut self) {
        let Cutter::Undecided(detector) = &mut self.cutter else { return };
        match detector.detect(self.buffer.window()) {
            Ok(Format::Json) => self.cutter = Cutter::Json(Box::new(Framer::new(self.max_size))),
            Ok(Format::Yaml) => {
                self.cutter = Cutter::Yaml(Documents::new(LineCursor::default(), self.max_size))
            }
            Ok(Format::Detect) => {}
            Err(error) => self.fail(error),
        }
    }
}
