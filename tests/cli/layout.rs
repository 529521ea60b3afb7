//! The library's modules import one another in the order that docs/architecture.md gives.

use std::collections::HashMap;
use std::fs;

use regex::Regex;
use walkdir::WalkDir;

/// The small modules that the page leaves out, each with the one that it follows.
const HELPERS: [(&str, &str); 5] =
    [("printable", ""), ("error", ""), ("folder", ""), ("time_text", "syntax"), ("packs", "syntax")];

fn order() -> Vec<String> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let row = Regex::new(r"(?m)^\| (?:`grammar/`, )?`src/(\w+)").unwrap();
    let mut order = Vec::from_iter(row.captures_iter(&page).map(|row| row[1].to_owned()));
    for (helper, after) in HELPERS {
        order.insert(order.iter().position(|name| name == after).map_or(0, |index| index + 1), helper.into());
    }
    order
}

/// The first word of each path in `a::b` or `{a::{b, c}, d}`.
fn roots(paths: &str) -> Vec<&str> {
    let paths = paths.strip_prefix('{').unwrap_or(paths);
    let mut depth = 0;
    let parts = paths.split(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ',' && depth == 0
    });
    parts
        .filter_map(|part| part.trim().split([':', '}', ' ']).next())
        .filter(|root| !root.is_empty())
        .collect()
}

#[test]
fn each_module_imports_only_from_those_above_it() {
    let (order, lib) = (order(), fs::read_to_string("src/lib.rs").unwrap());
    let mut homes: HashMap<&str, &str> = order.iter().map(|name| (&**name, &**name)).collect();
    for export in Regex::new(r"pub use (\w+)::([^;]+);").unwrap().captures_iter(&lib) {
        let (_, [module, names]) = export.extract();
        homes.extend(roots(names).into_iter().map(|name| (name, module)));
    }
    let rank = |module: &str| {
        order.iter().position(|name| name == module).unwrap_or_else(|| panic!("{module} has no row"))
    };
    let (comment, import) =
        (Regex::new(r"(?m)^\s*//.*$").unwrap(), Regex::new(r"\bcrate::(\{[^;]*|\w+)").unwrap());
    let mut count = 0;
    for file in WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path()) {
        let module = file.iter().nth(1).unwrap_or_default().to_str().unwrap().trim_end_matches(".rs");
        if file.extension().is_none_or(|it| it != "rs") || ["bin", "lib", "internals"].contains(&module) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        for found in import.captures_iter(&comment.replace_all(&text, "")) {
            for root in roots(&found[1]) {
                assert!(rank(homes[root]) <= rank(module), "{} imports {root}", file.display());
                count += 1;
            }
        }
    }
    assert!(count > 200, "only {count} imports were found");
}
