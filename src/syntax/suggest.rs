//! Wording that many diagnostics share.

/// The candidate that `word` is most likely a typo for.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 64;
    let word = word.to_lowercase();
    let allowed = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST && candidate.len().abs_diff(word.len()) <= allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// "did you mean ...?", or else all that could stand in place of `word`.
pub fn one_of(word: &str, candidates: &[&str]) -> String {
    match closest(word, candidates.iter().copied()) {
        Some(candidate) => format!("did you mean {}?", code(candidate)),
        None => format!("expected {}", alternatives(candidates.iter().map(|candidate| code(candidate)))),
    }
}

/// "a, b or c".
pub fn alternatives(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The user's text in backticks: cut if long, and with nothing that a terminal would act on or hide.
pub fn code(text: &str) -> String {
    const LONGEST: usize = 100;
    let mut shown = String::from("`");
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == LONGEST => return shown + "...`",
            '\\' | '\'' | '"' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown + "`"
}

/// What to say if `text` has a character that only looks like a space, as text copied from a page does.
pub fn odd_space(text: &str) -> Option<String> {
    let odd =
        text.chars().find(|&c| !c.is_ascii() && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))?;
    Some(format!("there is an invisible U+{:04X} nearby: remove it, or type a plain space", u32::from(odd)))
}

pub fn write_code(text: &str) -> String {
    format!("write {}", code(text))
}

/// The test that a comparison written with a symbol, such as `>= 3`, was meant to be.
pub fn in_words(text: &str) -> Option<String> {
    const FORMS: [(&str, &str); 11] = [
        ("!=", "not"),
        ("<>", "not"),
        ("=~", "matches"),
        ("==", "equals"),
        (">=", "atLeast"),
        ("<=", "atMost"),
        (">", "above"),
        ("<", "below"),
        ("=", "equals"),
        ("!!", ""),
        ("!", "not"),
    ];
    let (word, operand) =
        FORMS.iter().find_map(|(symbol, word)| Some((*word, text.strip_prefix(symbol)?.trim())))?;
    let is_path = operand.starts_with(['.', '$']);
    let is_word = operand.starts_with(char::is_alphabetic) && !operand.contains('(');
    Some(match word {
        _ if word.is_empty() || operand.is_empty() || operand.contains(['<', '>']) => return None,
        "not" if is_path => format!("differs({operand})"),
        "not" => format!("not {operand}"),
        "equals" if is_word => operand.to_owned(),
        _ => format!("{word}({operand})"),
    })
}
