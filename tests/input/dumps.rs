//! `kubectl cluster-info dump`: lists, with the logs of containers between them.

use crate::support::*;

fn log(text: &str) -> String {
    let names = "logs for container app of pod shop/web ====\n";
    format!("==== START {names}{text}==== END {names}")
}

#[test]
fn logs_are_passed_over_whatever_they_hold() {
    let other_end = "==== END logs for container other of pod shop/web ====\n";
    let texts = [
        String::new(),
        line("logged").repeat(3),
        format!("---\nid: logged\n...\n{other_end}{}", line("logged")),
        "\"open {[\n\0\u{1b}[31m".to_owned(),
    ];
    let logs: String = texts.iter().map(|text| log(text)).collect();
    let json = ["a", "b", "c"].map(|name| pretty(&list(&[name])));
    let yaml = ["a", "b", "c"].map(|name| format!("---\n{}", serde_yaml::to_string(&list(&[name])).unwrap()));
    for [a, b, c] in [json, yaml] {
        let dump = format!("{a}{logs}{b}{c}{logs}");
        assert_eq!(brief(&dump), "a b c");
        assert_eq!(brief(dump.replace('\n', "\r\n")), "a b c");
        assert_eq!(
            brief(dump.clone() + "---\n3\n").split(' ').next_back(),
            Some(&*format!("!{}", dump.lines().count() + 2))
        );
    }
    assert_eq!(brief(logs), "");
}

#[test]
fn a_log_may_be_larger_than_any_record() {
    let dump = line("a") + &line("b") + &log(&line("logged").repeat(5000)) + &line("c");
    let seen = read_in(evaluator().set_max_size(1000), dump.as_bytes(), statelight::Format::Detect, &[4099]);
    assert_eq!(briefly(&seen), "a b c");
}

#[test]
fn a_dump_that_ends_in_a_log_is_cut_short() {
    let cut = &log(&line("logged").repeat(3))[..400];
    for start in [line("a"), "kind: A\n".to_owned()] {
        let seen = read(start + cut);
        assert_eq!((seen.len(), &*seen[1].brief()), (2, "!2"));
        assert_eq!(messages(&seen), ["the dump is cut short in this log"]);
    }
}
