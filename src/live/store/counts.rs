//! How many resources have each state.

use super::State;
use crate::Light;

/// How many resources have each state.
///
/// ```
/// # use statelight::{Light, Rules, live::*};
/// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
/// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
/// let counts = tracker.summary(&Filter::default(), &[]).whole.all;
/// assert_eq!(counts.total(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// There are only a few states, so a search beats a map.
#[derive(Clone, Debug, Default)]
pub struct Counts(Vec<(State, usize)>);

impl Counts {
    pub(crate) fn add(&mut self, state: &State, count: usize) {
        match self.0.iter_mut().find(|(known, _)| known == state) {
            Some((_, sum)) => *sum += count,
            None => self.0.push((state.clone(), count)),
        }
    }

    pub(crate) fn add_all(&mut self, other: &Counts) {
        other.iter().for_each(|(state, count)| self.add(state, count));
    }

    pub(crate) fn remove_one(&mut self, state: &State) {
        let index = self.0.iter().position(|(known, _)| known == state).expect("what is held was counted");
        self.0[index].1 -= 1;
        if self.0[index].1 == 0 {
            self.0.swap_remove(index);
        }
    }

    /// Each state that some resource has, with its count, in no order.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let counts = tracker.summary(&Filter::default(), &[]).whole.all;
    /// assert!(counts.iter().all(|(state, count)| (&*state.name, count) == ("Offline", 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (&State, usize)> {
        self.0.iter().map(|(state, count)| (state, *count))
    }

    pub(crate) fn only(&self, wanted: impl Fn(&State) -> bool) -> Counts {
        Counts(self.0.iter().filter(|(state, _)| wanted(state)).cloned().collect())
    }

    /// The count of all states together.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let counts = tracker.summary(&Filter::default(), &[]).whole.all;
    /// assert_eq!(counts.total(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn total(&self) -> usize {
        self.iter().map(|(_, count)| count).sum()
    }

    /// The count of the states that have this light.
    ///
    /// ```
    /// # use statelight::{Light, Rules, live::*};
    /// # let tracker = Tracker::new(Rules::compile("resourceStatus: {states: {Offline: {$message: down}}}")?.evaluator());
    /// # tracker.apply("", Event::Pushed(r#"{"id": "db"}"#.into()), std::time::SystemTime::now(), &mut ())?;
    /// let counts = tracker.summary(&Filter::default(), &[]).whole.all;
    /// assert_eq!(counts.of_light(Light::Online), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_light(&self, light: Light) -> usize {
        self.iter().filter(|(state, _)| state.light == light).map(|(_, count)| count).sum()
    }

    pub(crate) fn worst(&self) -> Option<Light> {
        self.iter().map(|(state, _)| state.light).min()
    }
}
