//! The reader: every input form, bad input, limits, and independence of chunking and batching.

mod damage;
mod forms;
mod limits;
mod live;
mod properties;
mod support;
mod yaml;
