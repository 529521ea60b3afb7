//! How often each state occurred.

use std::cmp::Reverse;
use std::io::{self, Write};

use statelight::Light;

use crate::text::printable;

/// Rules give few states, and most lights have one, so a search of that light's beats hashing.
#[derive(Default)]
pub struct Tally([Vec<(String, u64)>; 4]);

impl Tally {
    #[inline]
    pub fn add(&mut self, state: &str, light: Light, count: u64) {
        let counts = &mut self.0[light as usize];
        match counts.iter_mut().find(|(name, _)| name == state) {
            Some((_, total)) => *total += count,
            None => counts.push((state.to_owned(), count)),
        }
    }

    /// Moves the counts of `other` here.
    pub fn take_from(&mut self, other: &mut Tally) {
        other.iter().for_each(|(state, light, count)| self.add(state, light, count));
        other.0.iter_mut().flatten().for_each(|(_, count)| *count = 0);
    }

    /// Each state that occurred, with its light and count.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Light, u64)> {
        let of =
            |light: Light| self.0[light as usize].iter().map(move |(state, count)| (&**state, light, *count));
        Light::ALL.into_iter().flat_map(of).filter(|&(.., count)| count > 0)
    }

    /// One line a state, from the best light to the worst.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut states: Vec<_> = self.iter().collect();
        states.sort_by_key(|&(state, light, _)| (Reverse(light), state != light.as_str(), state));
        // Two rule sets may give one state different lights.
        let mut lines: Vec<(_, u64)> = Vec::new();
        for (state, _, count) in states {
            match lines.iter_mut().find(|(name, _)| *name == printable(state)) {
                Some((_, total)) => *total += count,
                None => lines.push((printable(state), count)),
            }
        }
        let width = lines.iter().map(|(state, _)| state.chars().count()).max().unwrap_or(0);
        lines.iter().try_for_each(|(state, count)| writeln!(out, "{state:width$}  {count}"))
    }
}
