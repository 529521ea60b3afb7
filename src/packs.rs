//! The built-in packs: the rule files in `packs/`, compiled into the library.

macro_rules! packs {
    ($($rank:literal $name:literal,)*) => {
        &[$(($name, include_str!(concat!("../packs/", $rank, "-", $name, ".yaml"))),)*]
    };
}

/// Each pack's name and text, in order of precedence. The number in a file's name gives the folder the
/// same order when it is loaded as rules.
pub(crate) const PACKS: &[(&str, &str)] = packs![
    // A Steward claim is also a ConfigMap.
    10 "steward",
    20 "kubernetes",
    50 "ack",
    50 "argo",
    50 "cert-manager",
    50 "cloudnative-pg",
    50 "cluster-api",
    50 "config-connector",
    50 "databases",
    50 "delivery",
    50 "elastic",
    50 "external-secrets",
    50 "fleet",
    50 "flux",
    50 "gateway-api",
    50 "gloo",
    50 "karpenter",
    50 "keda",
    50 "knative",
    50 "kruise",
    50 "kubevirt",
    50 "messaging",
    50 "networking",
    50 "numaflow",
    50 "observability",
    50 "openshift",
    50 "prometheus",
    50 "security",
    50 "storage",
    50 "strimzi",
    // These are not tied to an API group, so they come after all that are.
    80 "crossplane",
    80 "crowbar",
    90 "generic",
];

/// The name and YAML text of each built-in pack, in order of precedence.
///
/// A pack is an ordinary rule file. Its first line is a comment that says what it covers.
///
/// ```
/// let (_, yaml) = statelight::packs().find(|&(name, _)| name == "flux").unwrap();
/// let mut evaluator = statelight::Rules::compile(yaml)?.evaluator();
/// let source = r#"{"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "GitRepository", "spec": {"suspend": true}}"#;
/// assert_eq!(evaluator.evaluate(source)?.state(), "Suspended");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn packs() -> impl Iterator<Item = (&'static str, &'static str)> {
    PACKS.iter().copied()
}
