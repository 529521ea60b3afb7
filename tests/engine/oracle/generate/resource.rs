//! Valid JSON objects, in every spelling that JSON allows.

use super::Tape;
use super::schema::{MAP_KEYS, RESOURCE, STRAY, Shape};

/// Past this depth, arrays and maps are empty.
const DEPTH: usize = 7;

pub fn resource(tape: &mut Tape) -> String {
    let habits = Habits {
        spaces: tape.one_in(3),
        escapes: tape.one_in(3),
        shuffles: tape.one_in(2),
        repeats: tape.one_in(3),
        strays: tape.one_in(2),
        pads: tape.one_in(2),
    };
    let mut writer = Writer { tape, habits, json: String::new() };
    writer.space();
    writer.exactly(&RESOURCE, 0);
    writer.space();
    writer.json
}

/// The liberties that one resource takes. Some take none, since the engine's fastest paths need that.
struct Habits {
    spaces: bool,
    escapes: bool,
    shuffles: bool,
    repeats: bool,
    strays: bool,
    pads: bool,
}

struct Writer<'t, 'a> {
    tape: &'t mut Tape<'a>,
    habits: Habits,
    json: String,
}

impl Writer<'_, '_> {
    fn value(&mut self, shape: &'static Shape, depth: usize) {
        let strays = self.habits.strays && depth < DEPTH && self.tape.one_in(10);
        self.space();
        self.exactly(if strays { &STRAY } else { shape }, depth);
        self.space();
    }

    fn exactly(&mut self, shape: &'static Shape, depth: usize) {
        let most = DEPTH.saturating_sub(depth).min(4);
        match shape.settle(self.tape) {
            Shape::Object(members) => {
                let present = members.iter().copied().filter(|_| !self.tape.one_in(7)).collect();
                self.object(present, depth);
            }
            Shape::Map(shape) => {
                let mut members = self.tape.several(0, most.min(3), |tape| (tape.favour(MAP_KEYS), *shape));
                if !self.habits.repeats {
                    members.sort_by_key(|(key, _)| *key);
                    members.dedup_by_key(|(key, _)| *key);
                }
                self.object(members, depth);
            }
            Shape::Array(shape) => {
                self.json.push('[');
                self.space();
                for index in 0..self.tape.below(most + 1) {
                    self.comma(index);
                    self.value(shape, depth + 2);
                }
                self.json.push(']');
            }
            leaf => {
                let scalar = leaf.scalar(self.tape);
                match serde_json::from_str::<String>(scalar) {
                    Ok(text) => self.text(&text),
                    Err(_) => self.json.push_str(scalar),
                }
            }
        }
    }

    fn object(&mut self, mut members: Vec<(&str, &'static Shape)>, depth: usize) {
        if self.habits.repeats && !members.is_empty() && self.tape.one_in(3) {
            members.push(self.tape.pick(&members));
        }
        if self.habits.shuffles {
            self.tape.shuffle(&mut members);
        }
        self.json.push('{');
        self.space();
        for (index, (key, shape)) in members.into_iter().enumerate() {
            self.comma(index);
            if self.habits.pads && self.tape.one_in(6) {
                self.padding(key);
            }
            self.key(key);
            self.value(shape, depth + 1);
        }
        self.json.push('}');
    }

    /// A member whose key is nearly `next_key`, and whose text runs up to the edge of a 64-byte block.
    fn padding(&mut self, next_key: &str) {
        let key = match self.tape.below(4) {
            0 => format!("{next_key}s"),
            1 => format!("{next_key}\""),
            2 => format!("\\{next_key}"),
            _ => next_key.chars().skip(1).chain(['_']).collect(),
        };
        self.key(&key);
        let (open, close) = self.tape.pick(&[("", ""), ("[", "]"), (r#"{"status":[{"type":"#, "}]}")]);
        self.json.push_str(open);
        self.json.push('"');
        let edge = 64 - self.tape.below(6);
        while self.json.len() % 64 != edge % 64 {
            self.json.push(['x', ']', '{', ',', ':', '}', '['][self.json.len() % 7]);
        }
        self.json.push_str(&r"\\".repeat(self.tape.pick(&[0, 1, 2, 3, 31, 32, 33, 64])));
        self.json.push_str(self.tape.pick(&["", r#"\""#, r#"\",\"kind\":\"Pod"#, "🚦", r"\ud83d\udea6"]));
        self.json.push('"');
        self.json.push_str(close);
        self.json.push(',');
    }

    fn key(&mut self, key: &str) {
        self.space();
        self.text(key);
        self.space();
        self.json.push(':');
    }

    fn text(&mut self, text: &str) {
        // Every how many characters one is escaped for no need.
        let stride = (self.habits.escapes && self.tape.one_in(4)).then(|| 1 + self.tape.below(5));
        self.json.push('"');
        for (index, character) in text.chars().enumerate() {
            match (character, stride.filter(|stride| (index + 1) % stride == 0)) {
                ('/', Some(_)) => self.json.push_str(r"\/"),
                (_, Some(stride)) => {
                    for unit in character.encode_utf16(&mut [0; 2]) {
                        let digits = format!("{unit:04x}");
                        self.json.push_str(r"\u");
                        self.json.push_str(&if stride % 2 == 0 { digits.to_uppercase() } else { digits });
                    }
                }
                ('"' | '\\' | '\n', None) => self.json.extend(character.escape_default()),
                (_, None) => self.json.push(character),
            }
        }
        self.json.push('"');
    }

    fn comma(&mut self, index: usize) {
        if index > 0 {
            self.json.push(',');
        }
    }

    fn space(&mut self) {
        if self.habits.spaces {
            match self.tape.below(64) {
                63 => self.json.push_str(&" ".repeat(self.tape.below(140))),
                choice => self.json.push_str(["", "", "", "", " ", "\t", "\r\n", "\n    "][choice % 8]),
            }
        }
    }
}
