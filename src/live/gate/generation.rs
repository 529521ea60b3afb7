//! Which spec a resource's status speaks of. Users' rules may not check that, so `wait` does.

use std::collections::HashMap;

use crate::Verdict;
use serde_json::Value;

use super::fields::Fields;

pub struct Generations {
    /// The spec's.
    pub current: i64,
    of_status: Option<i64>,
    /// Of the conditions that the verdict rests on.
    of_deciding: Vec<i64>,
    of_all_conditions: Vec<i64>,
}

impl Generations {
    /// `None` if the resource has no generation.
    pub fn of(verdict: &Verdict<'_>, fields: &Fields) -> Option<Self> {
        // Of a repeated type the last counts, as in the rules.
        let by_type: HashMap<_, _> =
            fields.conditions().map(|each| (each["type"].as_str(), observed_by(each))).collect();
        let deciding = verdict.conditions();
        Some(Self {
            current: fields.metadata["generation"].as_i64()?,
            of_status: observed_by(&fields.status),
            of_deciding: deciding
                .iter()
                .filter_map(|condition| *by_type.get(&condition.type_name())?)
                .collect(),
            of_all_conditions: by_type.values().flatten().copied().collect(),
        })
    }

    /// A pass needs all that it rests on to be current. Controllers leave old conditions behind, so the
    /// others count only where the deciding ones do not say.
    pub fn oldest_observed(&self) -> Option<i64> {
        let conditions =
            if self.of_deciding.is_empty() { &self.of_all_conditions } else { &self.of_deciding };
        conditions.iter().copied().chain(self.of_status).min()
    }

    /// A failure counts once the most specific record of it is current.
    pub fn newest_observed(&self) -> Option<i64> {
        let newest = |generations: &[i64]| generations.iter().copied().max();
        newest(&self.of_deciding).or(self.of_status).or(newest(&self.of_all_conditions))
    }
}

/// Some controllers write the number as text.
pub fn observed_by(object: &Value) -> Option<i64> {
    let generation = &object["observedGeneration"];
    generation.as_i64().or_else(|| generation.as_str()?.parse().ok())
}
