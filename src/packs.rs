//! The built-in packs: the rule files in `packs/`, compiled into the library.

macro_rules! packs {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../packs/", $name, ".yaml"))),)*]
    };
}

/// Each pack's name and text, in order of precedence.
pub(crate) const PACKS: &[(&str, &str)] = packs![
    // A Steward claim is also a ConfigMap.
    "steward",
    "kubernetes",
    "ack",
    "argo",
    "cert-manager",
    "cloudnative-pg",
    "cluster-api",
    "config-connector",
    "databases",
    "delivery",
    "elastic",
    "external-secrets",
    "fleet",
    "flux",
    "gateway-api",
    "gloo",
    "karpenter",
    "keda",
    "knative",
    "kruise",
    "kubevirt",
    "messaging",
    "networking",
    "numaflow",
    "observability",
    "openshift",
    "prometheus",
    "security",
    "storage",
    "strimzi",
    // These are not tied to an API group, so they come after all that are.
    "crossplane",
    "crowbar",
    "generic",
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
