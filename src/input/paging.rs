//! Whether the lists in some input are whole, or only pages of longer ones.

use std::collections::BTreeMap;

use serde_json::Value;

use super::envelope::RootMembers;
use super::members::{Members, text};

/// How many whole lists are kept in mind, in case they turn out to be the last pages of others.
const MAX_LAST_PAGES: usize = 1024;

/// What one list says of itself.
#[derive(Clone, Default)]
pub struct ListSummary {
    pub items: u64,
    /// That of the first item.
    namespace: String,
    kind: String,
    resource_version: String,
    has_next_page: bool,
    /// The items on later pages. The server does not count them for a list with a selector.
    remaining: Option<u64>,
}

impl ListSummary {
    pub fn of(root: &RootMembers<'_>) -> Self {
        let mut summary = Self::default();
        summary.read(root);
        summary
    }

    pub fn read_first_item(&mut self, item: &[u8]) {
        let member =
            |object, name| Members::new(object).find(|member| member.name == name).map(|found| found.value);
        let namespace = member(item, "metadata").and_then(|metadata| text(member(metadata, "namespace")?));
        self.namespace = namespace.unwrap_or_default().into_owned();
    }

    /// Takes in more of the list's members, such as those after its items.
    pub fn read(&mut self, root: &RootMembers<'_>) {
        if let Some(kind) = root.kind() {
            self.kind = kind.into_owned();
        }
        if let Some(metadata) = root.metadata.and_then(|json| serde_json::from_slice::<Value>(json).ok()) {
            let field = |name: &str| metadata[name].as_str().unwrap_or_default();
            self.remaining = metadata["remainingItemCount"].as_u64().filter(|&count| count > 0);
            self.has_next_page = !field("continue").is_empty() || self.remaining.is_some();
            self.resource_version = field("resourceVersion").to_owned();
        }
    }
}

/// The lists that were read, to tell whether one lacks pages. The API server sends a long list in pages, each of
/// which is a valid list.
///
/// ```
/// # let mut evaluator = statelight::Rules::builtin().evaluator();
/// let page = r#"{"kind": "PodList", "metadata": {"continue": "token"}, "items": [{}]}"#;
/// let mut reader = evaluator.read(page.as_bytes());
/// while reader.next().is_some() {}
/// assert_eq!(reader.paging().incomplete().collect::<Vec<_>>(), ["PodList"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Paging {
    lists: u64,
    pages: BTreeMap<ListKey, SeenPages>,
}

/// What the pages of one list share. On a quiet cluster, the lists of two namespaces differ in nothing else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct ListKey {
    kind: String,
    resource_version: String,
    namespace: String,
}

/// The pages of one list, in any order.
#[derive(Clone, Debug, Default)]
struct SeenPages {
    /// From the number of items after a page to the number on it.
    counted: BTreeMap<u64, u64>,
    has_uncounted: bool,
}

impl SeenPages {
    /// Whether each page is followed by the next, down to the last.
    fn are_whole(&self) -> bool {
        let mut seen = 0;
        let follows = |(&after, &items): (&u64, &u64)| {
            std::mem::replace(&mut seen, after.saturating_add(items)) == after
        };
        !self.has_uncounted && self.counted.iter().all(follows)
    }
}

impl Paging {
    /// How many lists and arrays of resources were read to their end, empty ones included.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut reader = evaluator.read(&br#"{"kind": "List", "items": []}"#[..]);
    /// assert!(reader.next().is_none());
    /// assert_eq!(reader.paging().lists(), 1);
    /// ```
    pub fn lists(&self) -> u64 {
        self.lists
    }

    /// The kind of each list that goes on in a page that was not read. Pages make up a whole list only if they
    /// start in the same namespace, and their `remainingItemCount` adds up.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let pages = r#"
    /// {"metadata": {"resourceVersion": "7", "continue": "token", "remainingItemCount": 1}, "items": [{}]}
    /// {"metadata": {"resourceVersion": "7"}, "items": [{}]}"#;
    /// let mut reader = evaluator.read(pages.as_bytes());
    /// while reader.next().is_some() {}
    /// assert_eq!(reader.paging().incomplete().count(), 0);
    /// ```
    pub fn incomplete(&self) -> impl Iterator<Item = &str> {
        let incomplete = self.pages.iter().filter(|(_, pages)| !pages.are_whole());
        incomplete.map(|(ListKey { kind, .. }, _)| if kind.is_empty() { "list" } else { kind })
    }

    /// Adds the lists of another batch or input.
    ///
    /// ```
    /// # let mut evaluator = statelight::Rules::builtin().evaluator();
    /// let mut all = statelight::Paging::default();
    /// for input in ["[{}]", "[]"] {
    ///     let mut reader = evaluator.read(input.as_bytes());
    ///     while reader.next().is_some() {}
    ///     all.merge(reader.paging());
    /// }
    /// assert_eq!(all.lists(), 2);
    /// ```
    pub fn merge(&mut self, other: &Paging) {
        self.lists += other.lists;
        other.pages.iter().for_each(|(list, pages)| self.add_pages(list.clone(), pages));
    }

    pub(super) fn add(&mut self, list: ListSummary) {
        self.lists += 1;
        let after = if list.has_next_page { list.remaining } else { Some(0) };
        let after = after.filter(|_| !list.resource_version.is_empty());
        if list.has_next_page || after.is_some() {
            let counted = after.map(|after| (after, list.items)).into_iter().collect();
            let ListSummary { kind, resource_version, namespace, .. } = list;
            let pages = SeenPages { counted, has_uncounted: after.is_none() };
            self.add_pages(ListKey { kind, resource_version, namespace }, &pages);
        }
    }

    fn add_pages(&mut self, list: ListKey, more: &SeenPages) {
        if self.pages.len() < MAX_LAST_PAGES || !more.are_whole() || self.pages.contains_key(&list) {
            let pages = self.pages.entry(list).or_default();
            pages.has_uncounted |= more.has_uncounted;
            for (&after, &items) in &more.counted {
                let known = pages.counted.entry(after).or_default();
                *known = items.max(*known);
            }
        }
    }
}
