//! What a wait shows on standard error meanwhile: a line for each change, and on a terminal a running count.

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cluster;

pub struct Progress {
    /// `None` for `--quiet`. It draws nothing unless standard error is a terminal.
    spinner: Option<ProgressBar>,
    standing_notes: RefCell<HashSet<String>>,
}

impl Progress {
    pub fn new(is_quiet: bool) -> Self {
        let spinner = (!is_quiet).then(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                .expect("the template is valid");
            let spinner = ProgressBar::new_spinner().with_style(style).with_message("connecting");
            spinner.enable_steady_tick(Duration::from_millis(200));
            spinner
        });
        Self { spinner, standing_notes: RefCell::default() }
    }

    /// Shows all of `news`, and those of `notes` that the last update did not have.
    pub fn update(&self, news: Vec<String>, notes: &[String], (met, present): (usize, usize)) {
        let Some(spinner) = &self.spinner else { return };
        let earlier = self.standing_notes.replace(notes.iter().cloned().collect());
        let lines = news.iter().chain(notes.iter().filter(|note| !earlier.contains(*note)));
        let more = if notes.is_empty() { "" } else { ", and some cannot be seen" };
        spinner.set_message(format!("waiting for {} of {present} resources{more}", present - met));
        spinner.suspend(|| lines.for_each(cluster::note));
    }

    pub fn clear(&self) {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
    }
}
