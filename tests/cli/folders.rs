//! Folders as people have them, such as support bundles.

use std::io::Write;

use crate::support::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn compressed_files_are_read_and_others_are_not_skipped_silently() {
    let yaml = zstd::encode_all(&b"{apiVersion: v1, kind: ConfigMap}"[..], 1).unwrap();
    let lost = gzip(&claim("a", "Lost"));
    let folder = folder_with(&[
        ("a.json.gz", &lost),
        ("b.YAML.zst", &yaml),
        ("c.gz", &lost),
        ("d.tar.gz", &lost),
        ("README", b""),
    ]);
    let outcome = run_in(&folder, "eval -o state .");
    assert_eq!(outcome.stdout, "Offline\nOnline\nOffline\n");
    assert_eq!(
        outcome.stderr,
        "note: passed over 2 files: 2 not named as JSON or YAML, such as ./d.tar.gz\n"
    );
}

#[test]
fn files_with_no_resource_are_counted_in_one_note() {
    let (claim, groups) = (claim("a", "Bound"), r#"{"name": "apps", "versions": []}"#.repeat(5000));
    let folder = folder_with(&[
        ("info/version.json", br#"{"major": "1"}"#),
        ("info/groups.json", groups.as_bytes()),
        ("info/notes.yaml", b"collected on Monday\n"),
        ("shop/claims.json", claim.as_bytes()),
        ("shop/empty.json", b""),
        ("shop/errors.json", br#"["jobs are forbidden", [1]]"#),
        ("shop/logs.txt", b"{}"),
        ("shop/null.json", b"null"),
    ]);
    for threads in [1, 2] {
        let outcome = run_in(&folder, &format!("eval -o state --fail-on Unknown --threads {threads} ."));
        let note = "note: passed over 7 files: 6 with no resource, such as ./info/groups.json; \
                    1 not named as JSON or YAML, such as ./shop/logs.txt\n";
        assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (0, "Online\n", note));
    }
    assert_eq!(run_in(&folder, "eval --fail-on Offline info").status, 2);
    assert_eq!(run_in(&folder, "eval shop/null.json").status, 2);
}

#[test]
fn a_file_that_may_have_held_a_resource_is_never_passed_over() {
    let (claim, strays) = (claim("a", "Bound"), "{}\n".repeat(9000));
    let cases = [
        (&claim[..40], "Invalid  1"),
        (&claim[1..], "Invalid  1"),
        ("Error from server (Forbidden): no", "Invalid  1"),
        (&format!("7\n{claim}"), "Invalid  1,Online  1"),
        (&format!("{}{claim}", strays.replace("{}", "{           }")), "Online  1,Unknown  9000"),
        (&strays.repeat(2), "Unknown  18000"),
    ];
    for (text, expected) in cases {
        let outcome = run_in(&folder_with(&[("a.json", text.as_bytes())]), "eval -o state .");
        let count = |state| (state, outcome.stdout.lines().filter(|&line| line == state).count());
        let counts = ["Invalid", "Online", "Unknown"].map(count).into_iter().filter(|&(_, count)| count > 0);
        assert_eq!(
            Vec::from_iter(counts.map(|(state, count)| format!("{state}  {count}"))).join(","),
            expected
        );
    }
    let rules = b"resourceStatus: {states: {Online: {.up: True}}}";
    let folder = folder_with(&[("rules.yaml", rules), ("data/a.json", b"{}")]);
    assert_eq!(run_in(&folder, "eval -r rules.yaml --fail-on Unknown data").status, 1);
}
