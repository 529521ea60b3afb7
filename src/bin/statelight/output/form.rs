//! What `-o` chooses from.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Output {
    /// Aligned columns
    #[default]
    Table,
    /// One JSON object a line
    Json,
    /// One state a line
    State,
    /// Each state that occurred, with its count
    Summary,
}
