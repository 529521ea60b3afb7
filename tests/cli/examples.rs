//! The files in examples/ give what the docs say.

use crate::support::*;

#[test]
fn the_first_example_shows_all_four_lights() {
    let outcome = run(&format!("{EVAL} examples/resources.ndjson"), "");
    let table = "\
NAMESPACE   KIND       NAME       STATE     MESSAGE
shop        Database   orders     Online
shop        Bucket     invoices   Warning   cannot update the policy: access denied
search      Cache      results    Offline   no node is reachable
search      Queue      indexing   Unknown
";
    assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (0, table, ""));
}

#[test]
fn deployments_from_a_real_cluster() {
    let outcome = run("eval -r examples/deployments.yaml tests/captures/kubectl-deployments-later.json", "");
    let table = r#"NAMESPACE   KIND         NAME   STATE       MESSAGE
default     Deployment   up     Online      Deployment has minimum availability.
default     Deployment   web    Offline     ReplicaSet "web-7c7dcbf67c" has timed out progressing.
default     Deployment   zero   Suspended   scaled to zero
"#;
    assert_eq!((&*outcome.stdout, &*outcome.stderr), (table, ""));

    let earlier = run("eval -r examples/deployments.yaml -o state tests/captures/raw-list-builtin.json", "");
    assert_eq!(earlier.stdout, "Online\nProgressing\nSuspended\n");
}

#[test]
fn disasm_prints_the_librarys_listing() {
    let rules = statelight::Rules::from_paths(["examples/example-2.yaml"]).unwrap();
    assert_eq!(run("disasm examples/example-2.yaml", "").stdout.trim_end(), rules.disassemble().trim_end());
}

#[test]
fn the_readme_shows_what_its_first_command_prints() {
    let session = include_str!("../../README.md").split("```console\n$ cargo run -q -- ").nth(1).unwrap();
    let (command, printed) = session.split("```").next().unwrap().split_once('\n').unwrap();
    assert_eq!(run(command, "").stdout, printed);
}

#[test]
fn the_manuals_links_lead_to_files() {
    let link = regex::Regex::new(r"\]\(([\w./-]+)(#[\w-]+)?\)").unwrap();
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut links = 0;
    for page in pages.filter(|path| path.extension() == Some("md".as_ref())).chain(["README.md".into()]) {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            assert!(page.with_file_name(&found[1]).exists(), "{} links to {}", page.display(), &found[1]);
            links += 1;
        }
    }
    assert!(links > 20);
}
