//! The four output formats. Any thread renders verdicts to a `Page`; one `Printer` writes pages out.

mod page;
mod printer;
mod table;
mod tally;

pub use page::Page;
pub use printer::Printer;
pub use tally::Tally;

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
