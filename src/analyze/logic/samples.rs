//! Concrete values worth trying for a term: those that it is compared to, and their surroundings.

use std::collections::BTreeSet;

use jiff::Timestamp;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::scalars::Predicate;
use crate::syntax::Number;
use crate::syntax::ast::{Literal, TextTest};
use crate::vm::time::SECOND;

const MOST_EXAMPLES: usize = 8;
/// With more constants or examples than this, pairs of them are not tried.
const MOST_PAIRED: usize = 8;
const LONGEST_EXAMPLE: usize = 4096;

/// What the terms that are compared with each other, or added to each other, have in common.
#[derive(Default)]
pub struct Surroundings {
    pub numbers: BTreeSet<Number>,
    pub times: BTreeSet<i128>,
    pub texts: BTreeSet<String>,
    /// Two terms that are not constants are compared.
    pub relates: bool,
    pub adds: bool,
}

impl Surroundings {
    /// On, between and beyond the numbers.
    pub fn numbers(&self) -> BTreeSet<Number> {
        let mut marks = self.numbers.clone();
        if self.adds && marks.len() <= MOST_PAIRED {
            let pairs = self.numbers.iter().flat_map(|a| self.numbers.iter().map(move |b| (*a, *b)));
            marks.extend(pairs.flat_map(|(a, b)| [a.plus(b), a.minus(b)]).flatten());
        }
        let one = Number::Int(1);
        let mut numbers: BTreeSet<_> =
            marks.iter().flat_map(|&n| [n.minus(one), Some(n), n.plus(one)]).flatten().collect();
        let gaps =
            self.numbers.iter().zip(self.numbers.iter().skip(1)).map(|(a, b)| (a.to_f64(), b.to_f64()));
        numbers
            .extend(gaps.filter(|(a, b)| b - a <= 1.0).filter_map(|(a, b)| Number::from_f64(a.midpoint(b))));
        if self.relates || self.adds {
            numbers.extend((0..4).map(Number::Int));
        }
        numbers
    }

    /// Times that stay on their side of the clock for long, and then the times on and between the marks.
    pub fn times(&self) -> [Vec<String>; 2] {
        if self.times.is_empty() && !self.relates {
            return Default::default();
        }
        let lasting =
            ["2000-01-01T00:00:00Z", "2000-01-02T00:00:00Z", "2999-01-01T00:00:00Z", "2999-01-02T00:00:00Z"];
        let between = self.times.iter().zip(self.times.iter().skip(1)).map(|(a, b)| {
            let middle = a.midpoint(*b);
            if b - a > 2 * SECOND { middle - middle % SECOND } else { middle }
        });
        let ends =
            [self.times.first().map(|first| first - SECOND), self.times.last().map(|last| last + SECOND)];
        // Where several would do, the last is preferred.
        let near = self.times.iter().copied().chain(ends.into_iter().flatten()).chain(between);
        [lasting.map(String::from).into(), near.filter_map(spelled_time).collect()]
    }
}

pub fn spelled_time(nanoseconds: i128) -> Option<String> {
    Some(Timestamp::from_nanosecond(nanoseconds).ok()?.to_string())
}

/// Texts that pass one predicate or another, and then ones that pass them only just, or several at once.
pub fn examples<'a>(predicates: impl Iterator<Item = &'a Predicate>, hint: Option<&str>) -> [Vec<String>; 2] {
    let of_one = |predicate: &Predicate| match predicate {
        Predicate::Text(TextTest::Contains(text)) => vec![text.clone()],
        Predicate::Text(TextTest::Matches(pattern)) => {
            regex_syntax::parse(pattern.0.as_str()).map_or(Vec::new(), |hir| matching(&hir))
        }
        Predicate::Kind(_) | Predicate::Group(_) => Vec::new(),
    };
    let each: Vec<_> =
        hint.map(|hint| vec![hint.to_owned()]).into_iter().chain(predicates.map(of_one)).collect();
    let firsts: Vec<_> = each.iter().filter_map(|examples| examples.first().cloned()).collect();
    let mut mixed: Vec<_> = firsts.iter().flat_map(|text| [format!("{text}x"), format!("x{text}")]).collect();
    if firsts.len() <= MOST_PAIRED {
        mixed.extend(
            firsts
                .iter()
                .flat_map(|a| firsts.iter().filter(move |b| a != *b).map(move |b| format!("{a}{b}"))),
        );
    }
    mixed.push(firsts.concat());
    [each.concat(), mixed]
}

/// A few texts that a regex probably matches. Assertions are ignored.
fn matching(hir: &Hir) -> Vec<String> {
    let mut examples = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8_lossy(&literal.0).into_owned()],
        HirKind::Class(Class::Unicode(class)) => {
            members(class.iter().map(|range| range.start()..=range.end()).collect())
        }
        HirKind::Class(Class::Bytes(class)) => {
            members(class.iter().map(|range| range.start().into()..=range.end().into()).collect())
        }
        HirKind::Capture(capture) => matching(&capture.sub),
        HirKind::Alternation(branches) => {
            let branches: Vec<_> = branches.iter().map(matching).collect();
            let nth_of_each =
                |n| branches.iter().filter_map(move |examples: &Vec<String>| examples.get(n).cloned());
            (0..MOST_EXAMPLES).flat_map(nth_of_each).collect()
        }
        HirKind::Repetition(repetition) => {
            let least = repetition.min as usize;
            let most = repetition.max.map_or(least + 1, |most| most as usize);
            let fits = |unit: &String, times: usize| unit.len().saturating_mul(times) <= LONGEST_EXAMPLE;
            let units = matching(&repetition.sub);
            let repeated = units.iter().flat_map(|unit| [(unit, least), (unit, most)]);
            repeated
                .filter(|(unit, times)| fits(unit, *times))
                .map(|(unit, times)| unit.repeat(times))
                .collect()
        }
        HirKind::Concat(parts) => parts.iter().map(matching).fold(vec![String::new()], |heads, tails| {
            let (Some(head), Some(tail)) = (heads.first(), tails.first()) else { return Vec::new() };
            let varied_tails = tails[1..].iter().map(|tail| format!("{head}{tail}"));
            heads.iter().map(|head| format!("{head}{tail}")).chain(varied_tails).take(MOST_EXAMPLES).collect()
        }),
    };
    examples.dedup();
    examples.truncate(MOST_EXAMPLES);
    examples
}

/// The first and last of a class's characters, readable ones if it has any.
fn members(ranges: Vec<std::ops::RangeInclusive<char>>) -> Vec<String> {
    let readable = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain(" -_./".chars());
    let mut inside: Vec<_> = readable.filter(|c| ranges.iter().any(|range| range.contains(c))).collect();
    if inside.is_empty() {
        inside.extend(ranges.iter().map(|range| *range.start()));
    }
    [inside.first(), inside.last()].into_iter().flatten().map(char::to_string).collect()
}

/// Whether a number is one that a resource is likely to hold.
pub fn is_usual(literal: &Literal) -> bool {
    matches!(literal, Literal::Number(Number::Int(0..)))
}
