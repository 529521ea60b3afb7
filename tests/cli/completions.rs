//! `statelight completions`.

use crate::support::run;

#[test]
fn each_shell_learns_the_commands_and_options() {
    for (shell, registration) in [
        ("bash", "complete -F _statelight"),
        ("zsh", "#compdef statelight"),
        ("fish", "complete -c statelight"),
        ("elvish", "arg-completer[statelight]"),
        ("powershell", "-CommandName 'statelight'"),
    ] {
        let outcome = run(&format!("completions {shell}"), "");
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
        for word in [registration, "disasm", "fail-on"] {
            assert!(outcome.stdout.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn an_unknown_shell_is_bad_usage() {
    let outcome = run("completions csh", "");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""));
    assert!(outcome.stderr.contains("bash, elvish, fish, powershell, zsh"), "{}", outcome.stderr);
}
