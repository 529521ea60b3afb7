//! Where a selection looks.

use anyhow::{Context, ensure};

use crate::live::Failure;

/// Where a selection looks: kubectl's `-n`, `-A`, `-l` and `--field-selector`.
///
/// ```
/// let scope = statelight::cluster::Scope { all_namespaces: true, labels: Some("app=shop".into()), ..Default::default() };
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// By default the client's.
    pub namespace: Option<String>,
    /// It outranks `namespace`.
    pub all_namespaces: bool,
    /// A label selector, such as `app=shop,tier!=cache`.
    pub labels: Option<String>,
    /// A field selector, such as `spec.nodeName=node-1`.
    pub fields: Option<String>,
}

impl Scope {
    /// Refuses what cannot be a namespace, and an empty value: an unset variable must not widen a selection. Whatever
    /// takes a selection does this too.
    ///
    /// ```
    /// assert!(statelight::cluster::Scope { namespace: Some("".into()), ..Default::default() }.check().is_err());
    /// ```
    pub fn check(&self) -> Result<(), Failure> {
        self.namespace
            .as_deref()
            .map(path_segment)
            .transpose()
            .context("--namespace")
            .map_err(Failure::of_chain)?;
        match [("--selector", &self.labels), ("--field-selector", &self.fields)] {
            [(flag, Some(text)), _] | [_, (flag, Some(text))] if text.is_empty() => {
                Err(Failure::new(format!("{flag}: a selector is empty")))
            }
            _ => Ok(()),
        }
    }
}

/// Refuses what the API allows in no name of any kind. Escaping cannot keep `..` from leaving its path.
pub fn path_segment(name: &str) -> anyhow::Result<&str> {
    ensure!(!name.is_empty(), "a name is empty");
    ensure!(!matches!(name, "." | "..") && !name.contains(['/', '%']), "`{name}` cannot be a name");
    Ok(name)
}
