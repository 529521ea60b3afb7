//! Writes pages to standard output, and their errors to standard error.

use std::io::{self, Write};

use super::table::{self, AlignedTable};
use super::{Output, Page, Tally};
use crate::report::BadRecords;
use crate::text::takes_colour;

pub struct Printer {
    output: Output,
    table: AlignedTable,
    /// The states of all pages so far.
    pub tally: Tally,
    pub bad_records: BadRecords,
}

impl Printer {
    pub fn new(output: Output) -> Self {
        Self::with_headings(output, &table::HEADINGS)
    }

    /// For a table whose rows come from `Page::push_row`.
    pub fn with_headings(output: Output, headings: &[&str]) -> Self {
        let table = AlignedTable::new(headings, takes_colour(&io::stdout()));
        Self { output, table, tally: Tally::default(), bad_records: BadRecords::default() }
    }

    /// Writes `page` and leaves it empty. Only a table holds anything back, until `flush`.
    pub fn print(&mut self, page: &mut Page) -> io::Result<()> {
        self.tally.take_from(&mut page.tally);
        self.bad_records.add(std::mem::take(&mut page.error_count), page.errors.drain(..));
        let result = match self.output {
            Output::Summary => Ok(()),
            Output::Table => self.table.push(&page.text, &mut io::stdout()),
            Output::Json | Output::State => {
                io::stdout().write_all(&page.text).and_then(|()| io::stdout().flush())
            }
        };
        page.text.clear();
        result
    }

    /// Writes the rows that a table holds back to align them.
    pub fn flush(&mut self) -> io::Result<()> {
        self.table.flush(&mut io::stdout())?;
        io::stdout().flush()
    }

    /// Writes what is left: the last rows, or the summary, and the count of bad records.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.output == Output::Summary {
            self.tally.write(&mut io::stdout())?;
        }
        self.flush()?;
        self.bad_records.finish();
        Ok(())
    }
}
