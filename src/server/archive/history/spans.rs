//! Sets of moments.

use std::ops::Range;

use crate::live::store::Moment;

/// A set, as spans in any order that may overlap.
#[derive(Clone, Default)]
pub struct LooseSpans(Vec<Range<Moment>>);

/// A set, as spans that are apart and in order, each with the length of all before it.
#[derive(Default)]
pub struct Spans(Vec<(Range<Moment>, u64)>);

impl LooseSpans {
    /// Spans that come by their starts, or that all end together, take little memory.
    #[inline]
    pub fn add(&mut self, span: Range<Moment>) {
        match self.0.last_mut() {
            _ if span.is_empty() => {}
            Some(last) if span.start <= last.end && last.start <= span.end => {
                *last = last.start.min(span.start)..last.end.max(span.end);
            }
            _ => self.0.push(span),
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|span| self.add(span.clone()));
    }

    /// Adds what is in `other` and not in `holes`.
    pub fn add_without(&mut self, other: &Self, holes: &Spans) {
        for span in &other.0 {
            let (mut start, first) =
                (span.start, holes.0.partition_point(|(hole, _)| hole.end <= span.start));
            for (hole, _) in holes.0[first..].iter().take_while(|(hole, _)| hole.start < span.end) {
                self.add(start..hole.start);
                start = hole.end;
            }
            self.add(start..span.end);
        }
    }

    pub fn tidied(&mut self) -> Spans {
        let mut spans = std::mem::take(&mut self.0);
        spans.sort_unstable_by_key(|span| span.start);
        spans.into_iter().for_each(|span| self.add(span));
        let with_lengths = self.0.iter().scan(0, |length, span| {
            Some((span.clone(), std::mem::replace(length, *length + (span.end - span.start))))
        });
        Spans(with_lengths.collect())
    }
}

impl Spans {
    /// How much of `span` is in the set.
    #[inline]
    pub fn overlap(&self, span: &Range<Moment>) -> u64 {
        self.length_before(span.end) - self.length_before(span.start)
    }

    #[inline]
    fn length_before(&self, moment: Moment) -> u64 {
        let last = self.0[..self.0.partition_point(|(span, _)| span.start < moment)].last();
        last.map_or(0, |(span, before)| before + (span.end.min(moment) - span.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_sets_of_bits() {
        let mut random = fastrand::Rng::with_seed(1);
        let bits = |span: &Range<Moment>| span.clone().fold(0u64, |bits, moment| bits | 1 << moment);
        for _ in 0..5000 {
            let [(own, own_bits), (mut holes, hole_bits)] = [0; 2].map(|_| {
                let spans =
                    Vec::from_iter((0..random.usize(..5)).map(|_| random.u64(..40)..random.u64(..40)));
                let mut set = LooseSpans::default();
                spans.iter().for_each(|span| set.add(span.clone()));
                (set, spans.iter().fold(0, |all, span| all | bits(span)))
            });
            let (mut rest, window) = (LooseSpans::default(), random.u64(..20)..random.u64(20..45));
            rest.add_without(&own, &holes.tidied());
            let expected = (own_bits & !hole_bits & bits(&window)).count_ones();
            assert_eq!(rest.tidied().overlap(&window), u64::from(expected));
        }
    }
}
