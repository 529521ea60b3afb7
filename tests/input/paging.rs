//! Lists that the API server sent in pages.

use serde_json::{Value, json};
use statelight::{Batch, Format, Paging};

use crate::support::*;

fn page(version: &str, items: usize, remaining: Option<usize>) -> Value {
    let token = if remaining == Some(0) { "" } else { "next" };
    let metadata = json!({"resourceVersion": version, "continue": token, "remainingItemCount": remaining});
    json!({"kind": "WidgetList", "metadata": metadata, "items": vec![resource("a"); items]})
}

/// The same from the reader and from batches.
fn is_whole(input: &str) -> bool {
    let mut evaluator = evaluator();
    let mut splitter = evaluator.split(Chunked(input.as_bytes(), [500].iter().cycle()), Format::Detect);
    let (mut batch, mut merged) = (Batch::default(), Paging::default());
    while splitter.fill(&mut batch) {
        while batch.next(&mut evaluator).transpose().unwrap().is_some() {}
        merged.merge(batch.paging());
    }
    let mut reader = evaluator.read(input.as_bytes());
    while reader.next().transpose().unwrap().is_some() {}
    assert!(
        merged.incomplete().eq(reader.paging().incomplete()) && merged.lists() == reader.paging().lists()
    );
    merged.incomplete().next().is_none()
}

#[test]
fn one_page_is_not_whole_in_any_form() {
    let mut sorted = page("7", 2, None);
    sorted.sort_all_objects();
    let long = json!({"items": vec![resource("a"); 6000], "metadata": {"continue": "next"}});
    for input in [
        capture("raw-page1.json"),
        pretty(&sorted),
        serde_yaml::to_string(&sorted).unwrap(),
        long.to_string(),
        json!([sorted]).to_string(),
        format!("{}{}{sorted}\n{}", line("a"), line("b"), line("c")),
        json!({"kind": "PodList", "metadata": {"continue": "next"}, "items": null}).to_string(),
    ] {
        assert!(!is_whole(&input), "{input:.400}");
    }
    assert!(is_whole(&(capture("raw-list-builtin.json") + &capture("kubectl-list-builtin.json"))));
}

#[test]
fn pages_are_whole_only_if_their_counts_prove_it() {
    let [first, second, last] = [page("7", 2, Some(3)), page("7", 2, Some(1)), page("7", 1, Some(0))];
    let (other, uncounted) = (page("8", 3, Some(0)), page("7", 2, None));
    let join = |pages: &[&Value]| pages.iter().map(|page| format!("{page}\n")).collect::<String>();
    assert!(is_whole(&join(&[&first, &second, &last])));
    assert!(is_whole(&join(&[&last, &other, &first, &second, &first])));
    let mut elsewhere = page("7", 3, Some(0));
    assert!(is_whole(&join(&[&first, &elsewhere])));
    elsewhere["items"][0]["metadata"]["namespace"] = json!("other");
    for pages in
        [[&first, &elsewhere], [&first, &second], [&first, &last], [&first, &other], [&uncounted, &last]]
    {
        assert!(!is_whole(&join(&pages)));
    }
}

#[test]
fn many_whole_lists_hide_no_page() {
    let lists: String =
        (0..3000).map(|version| format!("{}\n", page(&version.to_string(), 0, Some(0)))).collect();
    assert!(is_whole(&lists));
    assert!(!is_whole(&format!("{lists}{}", page("x", 1, Some(1)))));
}
