//! Which of two versions of a resource is the later, as Kubernetes defines that.
//!
//! An API server numbers all changes to one type in rising order, as `resourceVersion`. `generation` rises with
//! changes to the spec, and starts again when the resource is made anew, with another `uid`.

use std::cmp::Ordering;

use super::ties::Uid;
use crate::Verdict;

/// Zero stands for a member that is absent or malformed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Recency {
    uid: Uid,
    /// In seconds since 1970.
    created: u32,
    pub resource_version: u64,
    generation: u64,
}

/// A version of a resource, or its deletion.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub recency: Recency,
    pub is_gone: bool,
}

impl Recency {
    pub fn of(verdict: &Verdict<'_>) -> Self {
        let [uid, created, resource_version, generation] = verdict.recency();
        let seconds = |text: &str| text.parse::<jiff::Timestamp>().ok()?.as_second().try_into().ok();
        Self {
            uid: Uid::of(uid.as_deref()),
            created: created.as_deref().and_then(seconds).unwrap_or(0),
            resource_version: resource_version.as_deref().map_or(0, number),
            generation: generation.as_deref().map_or(0, number),
        }
    }

    /// Whether a later push could be told from what came before a deletion that has this.
    pub fn outlasts_deletion(&self) -> bool {
        self.uid != Uid::default() || self.resource_version != 0
    }

    /// For a resource that was removed with no word of when: a tombstone that stops only its earlier versions. The same
    /// version may be pushed again, as after a snapshot that left it out by mistake.
    pub fn just_before(&self) -> Option<Self> {
        let resource_version = self.resource_version.checked_sub(1).filter(|&version| version > 0)?;
        Some(Self { resource_version, created: self.created, ..Self::default() })
    }

    fn is_namesake_of(&self, other: &Self) -> bool {
        match self.uid == Uid::default() || other.uid == Uid::default() {
            true => differ(self.created, other.created).is_some(),
            false => self.uid != other.uid,
        }
    }

    fn has_uid_of(&self, other: &Self) -> bool {
        self.uid != Uid::default() && self.uid == other.uid
    }
}

impl Sighting {
    /// Whether this came after or before `held`. `None` leaves it to the order of arrival.
    pub fn order(&self, held: &Self) -> Option<Ordering> {
        let (own, other) = (&self.recency, &held.recency);
        let by_version = differ(own.resource_version, other.resource_version);
        if own.is_namesake_of(other) {
            // The time goes first, since a cluster that was rebuilt counts its versions from the start.
            let fallback = (self.is_gone && !held.is_gone).then_some(Ordering::Less);
            return differ(own.created, other.created).or(by_version).or(fallback);
        }
        if !held.is_gone {
            return by_version.or(differ(own.generation, other.generation));
        }
        let is_what_went = own.has_uid_of(other)
            || own.resource_version != 0 && own.resource_version == other.resource_version;
        let by_generation = differ(own.generation, other.generation).filter(|_| own.has_uid_of(other));
        by_version.or(by_generation).or((is_what_went && !self.is_gone).then_some(Ordering::Less))
    }
}

/// The order of two numbers that are both known, and not equal.
fn differ<T: Ord + Default>(own: T, other: T) -> Option<Ordering> {
    (own != T::default() && other != T::default() && own != other).then(|| own.cmp(&other))
}

/// Kubernetes lets only plain decimals be compared. Any other version is opaque.
fn number(text: &str) -> u64 {
    if text.starts_with(['0', '+']) { 0 } else { text.parse().unwrap_or(0) }
}
