//! Small rule sets and resources over one tiny vocabulary, so that they meet in every corner.

use fastrand::Rng;
use serde_json::{Map, Value, json};

pub struct Generator(pub Rng);

/// Paths that overlap in every way that paths can.
const PATHS: [&[&str]; 3] = [
    &[".a", ".a", ".b", ".a.b", ".a[*]", ".a[*].b", ".a[0]", ".a[-1]", ".a[1].b"],
    &[
        ".a",
        ".a[?@.b == 1]",
        ".a[?@.b != 'x'].a",
        ".a[?@ > 1]",
        ".a[?@.b]",
        ".a[?@.a == @.b]",
        ".a[?@.b == null]",
        ".a[:1]",
        ".a[::-1]",
        "..b",
        ".*",
        ".a[0,1]",
        ".a[?length(@) == 1]",
    ],
    &[".c", ".c[*].status", ".c[?@.type == 'A'].status", ".c[-1].type", ".c.type", ".a"],
];
const LITERALS: [&str; 9] =
    ["1", "2", "1.5", "'1'", "'x'", "'xy'", "true", "false", "'2026-05-31T23:00:00Z'"];
const TEXTS: [&str; 11] = [
    "x",
    "xy",
    "y",
    "1",
    "1.0",
    "TRUE",
    "false",
    "A",
    "2026-05-31T23:00:00Z",
    "2026-05-31T23:59:00Z",
    "2027-01-01T00:00:00Z",
];

/// A rule set in parts, so that it can be edited.
#[derive(Clone)]
pub struct Draft {
    pub head: String,
    pub groups: Vec<(&'static str, Vec<(String, String)>)>,
    pub default: &'static str,
}

impl Draft {
    /// The lines of its body: the head, `default`, `states`, and then one for each group.
    pub fn body(&self) -> String {
        let groups = self.groups.iter().map(|(state, tests)| format!("\n- {state}: {}", mapping(tests)));
        let states = if self.groups.is_empty() { " {Online: []}".into() } else { groups.collect::<String>() };
        format!("{}\ndefault: {}\nstates:{states}", self.head, self.default)
    }
}

fn mapping(tests: &[(String, String)]) -> String {
    let distinct: std::collections::BTreeMap<_, _> = tests.iter().cloned().collect();
    let entries: Vec<_> =
        distinct.into_iter().map(|(left, right)| format!("{}: {right}", json!(left))).collect();
    format!("{{{}}}", entries.join(", "))
}

impl Generator {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.usize(..items.len())]
    }

    fn several<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.0.usize(1..=most)).map(|_| make(self)).collect()
    }

    /// A few paths for one case to keep to.
    pub fn vocabulary(&mut self) -> Vec<&'static str> {
        let family = self.pick(&PATHS);
        self.several(3, |this| this.pick(family))
    }

    pub fn draft(&mut self, paths: &[&str]) -> Draft {
        let states = ["Online", "Offline", "Warning"];
        let groups =
            self.several(3, |this| (this.pick(&states), this.several(2, |this| this.test(paths, 0))));
        Draft {
            head: self.head(paths),
            groups,
            default: self.pick(&["Unknown", "Unknown", "Online", "next"]),
        }
    }

    pub fn head(&mut self, paths: &[&str]) -> String {
        let custom = self.pick(&[
            "",
            "",
            "A: {JSONPath: .a}",
            "A: {JSONPath: '.a[*]'}",
            "A: {JSONPath: \".c[?@.type == 'A']\"}",
            "A: {JSONPath: \".c[?@.type == 'B']\"}",
            "A: {customConditionProps: {status: .b}}",
        ]);
        let base = self.pick(&[".c", ".c", ".c", "'.c[*]'"]);
        let matcher = match self.0.u8(..8) {
            0 | 1 => self
                .pick(&["kind: K", "kind: 'K*'", "kind: ['*L', K]", "group: g", "group: '*', kind: KL"])
                .into(),
            2 => format!("when: {}", mapping(&[self.test(paths, 0)])),
            _ => String::new(),
        };
        format!("paths: {{JSONPath: {base}, customConditions: {{{custom}}}}}\nmatch: {{{matcher}}}")
    }

    /// A test's key, and its value as YAML.
    pub fn test(&mut self, paths: &[&str], depth: usize) -> (String, String) {
        let inner = [".", ".a", ".b", ".type", ".status", "$.b", "$.a"];
        let is_about_conditions = paths.iter().any(|path| path.starts_with(".c"));
        let path = self.pick(paths);
        let subject = match self.0.u8(..12) {
            0 | 1 if depth < 2 => {
                let groups =
                    self.several(2, |this| mapping(&this.several(2, |this| this.test(&inner, depth + 1))));
                return (
                    format!("{}({path})", self.pick(&["any", "all", "none"])),
                    format!("[{}]", groups.join(", ")),
                );
            }
            2 => format!("count({path})"),
            3 => self.expr(paths),
            4..=8 if depth == 0 && is_about_conditions => self.pick(&["A", "A", "B", "A.reason"]).into(),
            4 if depth == 0 => self.pick(&["A", ".kind"]).into(),
            _ => path.into(),
        };
        let checks = self.several(2, |this| this.check(paths));
        let checks = if checks.len() == 1 { checks.concat() } else { format!("[{}]", checks.join(", ")) };
        (subject, json!(format!("{}{checks}", self.pick(&["", "", "not "]))).to_string())
    }

    fn expr(&mut self, paths: &[&str]) -> String {
        let (left, right) = (self.pick(paths), self.pick(paths));
        format!("{left} {} {}", self.pick(&["??", "??", "+", "-"]), self.pick(&[right, "1"]))
    }

    fn check(&mut self, paths: &[&str]) -> String {
        let operand = match self.0.u8(..8) {
            0 => self.pick(paths).into(),
            1 => self.expr(paths),
            _ => self.pick(&LITERALS).to_owned(),
        };
        match self.0.u8(..10) {
            0..=2 => format!("equals({operand})"),
            3..=5 => format!("{}({operand})", self.pick(&["differs", "below", "atMost", "atLeast", "above"])),
            6 => self
                .pick(&[
                    "contains('x')",
                    "contains('xy')",
                    "matches('^.$')",
                    "olderThan(5m)",
                    "dueWithin(1h)",
                ])
                .into(),
            _ => self.pick(&["exists()", "exists()", "True", "False", "A", "K"]).into(),
        }
    }

    /// One small edit, which often changes nothing.
    pub fn edited(&mut self, draft: &Draft, paths: &[&str]) -> Draft {
        let mut draft = draft.clone();
        let (index, other) = (self.0.usize(..draft.groups.len()), self.0.usize(..draft.groups.len()));
        match self.0.u8(..6) {
            0 => drop(draft.groups.remove(index)),
            1 => draft.groups.swap(index, other),
            2 => draft.groups[index].1.push(self.test(paths, 0)),
            3 => draft.groups[index].1[0] = self.test(paths, 0),
            4 => draft.groups.insert(other, (draft.groups[index].0, vec![self.test(paths, 0)])),
            _ => draft.head = self.head(paths),
        }
        draft
    }

    pub fn resource(&mut self) -> String {
        let mut resource = self.object(&["a", "b"], 3);
        let conditions = self.several(4, |this| {
            let mut condition = this.object(&["status", "status", "reason"], 1);
            condition.insert("type".into(), this.pick(&["A", "A", "B", "x"]).into());
            Value::from(condition)
        });
        let conditions = match self.0.u8(..10) {
            0 => conditions[0].clone(),
            1 => json!({"status": conditions[0], "x": conditions.last()}),
            2 => json!([conditions, self.value(1)]),
            3 => self.value(2),
            _ => conditions.into(),
        };
        resource.insert(self.pick(&["c", "c", "c", "c", "c", "a"]).into(), conditions);
        resource
            .insert("kind".into(), self.pick(&[Some("K"), Some("KL"), Some("L"), Some("x"), None]).into());
        resource.insert("apiVersion".into(), self.pick(&[Some("g/v1"), Some("v1"), None]).into());
        Value::from(resource).to_string()
    }

    fn object(&mut self, names: &[&str], depth: usize) -> Map<String, Value> {
        let mut names: Vec<_> = names.iter().filter(|_| self.0.u8(..4) > 0).collect();
        self.0.shuffle(&mut names);
        names.into_iter().map(|&name| (name.into(), self.value(depth - 1))).collect()
    }

    fn value(&mut self, depth: usize) -> Value {
        match self.0.u8(..if depth > 0 { 16 } else { 9 }) {
            0 => self.pick(&["null", "null", "[]", "{}"]).parse().unwrap(),
            1 | 2 => self.0.bool().into(),
            3..=5 => self.pick(&["0", "1", "1", "2", "3", "1.5", "1.25"]).parse().unwrap(),
            6..=8 => self.pick(&TEXTS).into(),
            9..=11 => self.object(&["a", "b", "status"], depth).into(),
            _ => self.several(5, |this| this.value(depth - 1)).into(),
        }
    }
}
