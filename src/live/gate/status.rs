//! How one verdict stands to a goal.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalStatus {
    Met,
    #[default]
    Pending,
    /// The verdict would count, but it rests on a status of the first generation, and the spec is at the second.
    Stale(i64, i64),
    Failed,
}
