//! What comes out of a tracker.

use std::sync::Arc;

use super::store::Record;
use super::{Id, Place, State};
use crate::{Error, Verdict};

/// A resource came or went, or its verdict differs from the last one in any way.
///
/// ```
/// use statelight::live::{Event, Tracker, VerdictChange};
///
/// let rules = statelight::Rules::compile("resourceStatus: {states: {Online: {.up: True}, Offline: {}}}")?;
/// let (tracker, mut seen) = (Tracker::new(rules.evaluator()), Vec::new());
/// let mut note = |change: &VerdictChange| seen.push(change.state.unwrap().light.as_str());
/// for json in [r#"{"id": "a", "up": true}"#, r#"{"id": "a", "up": true}"#, r#"{"id": "a"}"#] {
///     tracker.apply("", Event::Pushed(json.into()), std::time::SystemTime::now(), &mut note)?;
/// }
/// assert_eq!(seen, ["Online", "Offline"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct VerdictChange<'a, 'v> {
    /// The resource's cluster, API group, kind and namespace.
    pub place: &'a Arc<Place>,
    /// `None` if the resource is new.
    pub previous: Option<&'a State>,
    /// `None` if the resource is gone. It equals `previous` if only the message or another detail has changed.
    pub state: Option<&'a State>,
    /// The whole verdict, or why the resource cannot be judged. Each change in a watched cluster has one, as long
    /// as the bytes that wait on the clock fit in the [`Capacity`](super::Capacity).
    pub verdict: Option<Result<&'a Verdict<'v>, &'a Error>>,
    /// For a resource that is gone, the last that was held.
    pub(crate) record: &'a Record,
}

impl VerdictChange<'_, '_> {
    /// Which resource of its cluster it is.
    ///
    /// ```
    /// # use statelight::live::*;
    /// # let (tracker, now) = (Tracker::new(statelight::Rules::builtin().evaluator()), std::time::SystemTime::now());
    /// let event = Event::Pushed(r#"{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}}"#.into());
    /// tracker.apply("", event, now, &mut |change: &VerdictChange| assert_eq!(change.id().to_string(), "node/n1"))?;
    /// # Ok::<(), Rejection>(())
    /// ```
    pub fn id(&self) -> Id {
        Id::at(self.place, self.record.name())
    }
}

/// Hears what a tracker does. A closure that takes a [`VerdictChange`] is one, and so is `()`, which ignores all.
///
/// The tracker is locked during each call, so that changes come in the order in which they are made. An observer
/// must therefore be quick, and must not call the tracker.
///
/// ```
/// use statelight::live::{Observer, VerdictChange};
///
/// struct Departures(usize);
///
/// impl Observer for Departures {
///     fn changed(&mut self, change: &VerdictChange<'_, '_>) {
///         self.0 += usize::from(change.state.is_none());
///     }
/// }
/// ```
pub trait Observer {
    /// Is told of each change.
    ///
    /// ```
    /// # use statelight::live::{Observer, VerdictChange};
    /// # struct Log;
    /// impl Observer for Log {
    ///     fn changed(&mut self, change: &VerdictChange) {
    ///         println!("{}: from {:?} to {:?}", change.id(), change.previous, change.state);
    ///     }
    /// }
    /// ```
    fn changed(&mut self, _change: &VerdictChange<'_, '_>) {}

    /// Is told of each verdict in any watched cluster, whether or not it is news, and of each deletion there.
    ///
    /// ```
    /// # use statelight::{Error, Verdict, live::{Id, Observer}};
    /// struct BytesSeen(usize);
    ///
    /// impl Observer for BytesSeen {
    ///     fn judged(&mut self, _: &Id, verdict: Result<&Verdict<'_>, &Error>) {
    ///         self.0 += verdict.map_or(0, |verdict| verdict.resource().len());
    ///     }
    /// }
    /// ```
    fn judged(&mut self, _id: &Id, _verdict: Result<&Verdict<'_>, &Error>) {}
}

impl Observer for () {}

impl<F: FnMut(&VerdictChange<'_, '_>)> Observer for F {
    fn changed(&mut self, change: &VerdictChange<'_, '_>) {
        self(change);
    }
}
