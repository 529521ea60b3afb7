//! How many resources have each state.

use statelight::Light;

use super::State;

/// Holds no state whose count is zero. There are only a few, so a search beats a map.
#[derive(Clone, Debug, Default)]
pub struct Counts(Vec<(State, usize)>);

impl Counts {
    pub fn add(&mut self, state: &State, count: usize) {
        match self.0.iter_mut().find(|(known, _)| known == state) {
            Some((_, sum)) => *sum += count,
            None => self.0.push((state.clone(), count)),
        }
    }

    pub fn add_all(&mut self, other: &Counts) {
        other.iter().for_each(|(state, count)| self.add(state, count));
    }

    pub fn remove_one(&mut self, state: &State) {
        let index = self.0.iter().position(|(known, _)| known == state).expect("what is held was counted");
        self.0[index].1 -= 1;
        if self.0[index].1 == 0 {
            self.0.swap_remove(index);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&State, usize)> {
        self.0.iter().map(|(state, count)| (state, *count))
    }

    pub fn only(&self, wanted: impl Fn(&State) -> bool) -> Counts {
        Counts(self.0.iter().filter(|(state, _)| wanted(state)).cloned().collect())
    }

    pub fn total(&self) -> usize {
        self.iter().map(|(_, count)| count).sum()
    }

    pub fn of_light(&self, light: Light) -> usize {
        self.iter().filter(|(state, _)| state.light == light).map(|(_, count)| count).sum()
    }

    pub fn worst(&self) -> Option<Light> {
        self.iter().map(|(state, _)| state.light).min()
    }
}
