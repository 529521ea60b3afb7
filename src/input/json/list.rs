//! What the framer keeps in mind while it is among the items of a list.

use std::sync::Arc;

use crate::input::cursor::LineColumn;
use crate::input::envelope::{ItemType, RootMembers};
use crate::input::paging::ListSummary;

#[derive(Clone, Default)]
pub struct OpenList {
    pub place: LineColumn,
    /// The items are a member of an object, not a bare array.
    pub is_object: bool,
    pub item_type: Option<Arc<ItemType>>,
    /// The first item has no `kind`, and the list had none to give it.
    pub is_untyped: bool,
    /// The indent of the last good item, if that started its line.
    pub margin: Option<usize>,
    pub summary: ListSummary,
}

impl OpenList {
    /// Why the members after the items put the verdicts on those in doubt.
    pub fn objection(&self, tail: &RootMembers<'_>) -> Option<String> {
        let kind = tail.kind().unwrap_or_default();
        if tail.items.is_some() {
            Some("the list has `items` twice".to_owned())
        } else if !tail.may_be_list() {
            Some(format!("this was read as a list, but its kind is `{kind}`; put `kind` before `items`"))
        } else if self.is_untyped && tail.item_type().is_some() {
            Some(format!(
                "the kind `{kind}` comes too late for the items to take it; put `kind` before `items`"
            ))
        } else {
            None
        }
    }
}
