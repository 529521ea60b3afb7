//! What a wait was asked for, and how well that can be seen.

use crate::live::{Feed, FeedPlan};

pub struct Visibility<'a> {
    pub plan: &'a FeedPlan,
    /// Where types and selectors look, to end a sentence.
    pub place: &'a str,
    /// The feeds that have not been listed, or whose watch is lost.
    pub stale: Vec<&'a Feed>,
    pub is_listing: bool,
    /// Why feeds are stale.
    pub troubles: Vec<String>,
}

impl<'a> Visibility<'a> {
    /// Of a fresh read.
    pub fn current(plan: &'a FeedPlan, place: &'a str) -> Self {
        Self { plan, place, stale: Vec::new(), is_listing: false, troubles: Vec::new() }
    }
}
