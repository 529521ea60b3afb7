//! The shape that generated resources mostly have and generated rules mostly expect.
//!
//! Without a shared shape, nearly every path would select nothing.

use Shape::{Array, Leaf, Map, Object, OneOf};

use super::Tape;

pub enum Shape {
    /// One of these scalars, each as JSON text.
    Leaf(&'static [&'static str]),
    Object(&'static [(&'static str, &'static Shape)]),
    Array(&'static Shape),
    /// An object whose keys are among `MAP_KEYS`.
    Map(&'static Shape),
    OneOf(&'static [&'static Shape]),
}

impl Shape {
    /// Itself, with any `OneOf` decided.
    pub fn settle(&'static self, tape: &mut Tape) -> &'static Shape {
        match self {
            OneOf(shapes) => tape.pick(shapes).settle(tape),
            _ => self,
        }
    }

    /// A scalar that this shape often has, or any scalar if it is a container.
    pub fn scalar(&'static self, tape: &mut Tape) -> &'static str {
        match self.settle(tape) {
            Leaf(scalars) => tape.favour(scalars),
            _ => SCALAR.scalar(tape),
        }
    }
}

pub const MAP_KEYS: &[&str] = &["a", "b", "type", "é", "it's \"q\"", "a\\b", "0", ""];
pub const CONDITION_TYPES: &[&str] = &["Ready", "Synced", "Failure", "ACK.Terminal", "example.org/ready"];

#[rustfmt::skip]
pub static TRUTH: Shape = Leaf(&[
    r#""True""#, r#""False""#, r#""Unknown""#, "true", "false", r#""true""#, r#""FALSE""#, r#""True ""#, "1",
]);

#[rustfmt::skip]
pub static WORD: Shape = Leaf(&[
    r#""Running""#, r#""Failed""#, r#""running""#, r#""Starting up""#, r#""""#, r#""déjà 🚦""#,
    r#""can't \"go\"""#, r#""a\\b/c\n""#, r#""not found""#, r#""null""#, r#""exit 12""#, r#""}],{[:""#,
    r#""a message that is longer than one block of the scanner, so that it crosses an edge\\""#,
]);

#[rustfmt::skip]
pub static NUMBER: Shape = Leaf(&[
    "1", "2", "0", "3", "-1", "3.0", "30e-1", "1.1", "-0", "0.5", "1E2", r#""1""#, r#""1.10""#, r#""1.1""#,
    r#""03""#, r#""2e0""#, r#""1e999""#, "1e308", "1e-20", "9007199254740993", "9007199254740992",
    "9223372036854775807", "9223372036854775808", "-9223372036854775808", "123456789012345678901234567890",
]);

/// Around the tests' "now", and at the very edges of the durations that rules use.
#[rustfmt::skip]
pub static TIME: Shape = Leaf(&[
    r#""2026-05-31T22:00:00Z""#, r#""2026-06-20T00:00:00.5Z""#, r#""2026-06-01T00:00:00+02:00""#,
    r#""2026-05-31T23:55:00Z""#, r#""2026-05-31T23:54:59.999999999Z""#, r#""2026-05-31T17:00:00-05:30""#,
    r#""2026-06-01T00:00:00Z""#, r#""2026-07-01T00:00:00Z""#, r#""2026-05-31t23:59:00z""#,
    r#""1969-12-31T23:59:59.25Z""#, r#""0001-01-01T00:00:00Z""#, r#""9999-12-31T23:59:59Z""#,
    r#""2024-02-29T00:00:00Z""#, r#""2026-02-29T00:00:00Z""#, r#""2026-05-31T22:00:00""#, r#""2026-05-31""#,
    r#""2026-05-31T22:00Z""#, r#""2026-05-31T24:00:00Z""#,
]);

#[rustfmt::skip]
static TYPE: Shape = Leaf(&[
    r#""Ready""#, r#""Synced""#, r#""Failure""#, r#""ACK.Terminal""#, r#""example.org/ready""#, r#""ready""#,
]);

#[rustfmt::skip]
static API_VERSION: Shape = Leaf(&[
    r#""v1""#, r#""apps/v1""#, r#""s3.example.org/v1""#, r#""example.org/v1/x""#, r#""""#, r#""/v1""#,
]);

static KIND: Shape = Leaf(&[r#""Pod""#, r#""Bucket""#, r#""BucketPolicy""#, r#""Décor""#, r#""""#]);

pub static SCALAR: Shape = OneOf(&[&TRUTH, &WORD, &NUMBER, &TIME, &TYPE]);

pub const CONDITION_PROPERTIES: &[(&str, &Shape)] = &[
    ("status", &TRUTH),
    ("reason", &WORD),
    ("message", &WORD),
    ("lastTransitionTime", &TIME),
    ("observedGeneration", &NUMBER),
];

static CONDITION: Shape = Object(&[
    ("type", &TYPE),
    CONDITION_PROPERTIES[0],
    CONDITION_PROPERTIES[1],
    CONDITION_PROPERTIES[2],
    CONDITION_PROPERTIES[3],
    CONDITION_PROPERTIES[4],
]);

static CONDITIONS: Shape = Array(&CONDITION);
static NODES: Shape = Array(&NODE);

static NODE: Shape = Object(&[
    ("ready", &TRUTH),
    ("conditions", &CONDITIONS),
    ("message", &WORD),
    ("size", &NUMBER),
    ("nodes", &NODES),
]);

static METADATA: Shape = Object(&[
    ("generation", &NUMBER),
    ("labels", &Map(&WORD)),
    ("name", &WORD),
    ("namespace", &WORD),
    ("example.org/paused-at", &TIME),
]);

static STATUS: Shape = Object(&[
    ("conditions", &CONDITIONS),
    ("nodes", &NODES),
    ("phase", &WORD),
    ("replicas", &NUMBER),
    ("probe", &OneOf(&[&CONDITION, &TRUTH, &CONDITIONS])),
    ("pods", &Map(&NODE)),
    ("ports", &Array(&OneOf(&[&NUMBER, &NUMBER, &Array(&NUMBER)]))),
    ("a_key_that_is_longer_than_one_block_of_the_scanner_and_so_crosses_an_edge", &TRUTH),
]);

pub static RESOURCE: Shape = Object(&[
    ("apiVersion", &API_VERSION),
    ("kind", &KIND),
    ("metadata", &METADATA),
    ("status", &STATUS),
    ("id", &SCALAR),
    ("claim-id", &WORD),
]);

/// What a value may be when it strays from its own shape.
pub static STRAY: Shape =
    OneOf(&[&Leaf(&["null"]), &SCALAR, &Array(&STRAY), &Map(&STRAY), &CONDITION, &CONDITIONS, &NODE]);
