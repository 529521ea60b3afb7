//! The four lights.

use std::fmt;

/// How healthy a state is. Lights order from worst to best, so the worst of several is their `min`.
///
/// ```
/// use statelight::Light;
///
/// assert_eq!(Light::Online.min(Light::Unknown), Light::Unknown);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Light {
    /// Not available.
    Offline,
    /// Available with errors, or on its way to another state.
    Warning,
    /// Nothing in the resource says.
    Unknown,
    /// Fully available.
    Online,
}

impl Light {
    /// Every light, from worst to best.
    ///
    /// ```
    /// assert_eq!(statelight::Light::ALL.map(|light| light.as_str()), ["Offline", "Warning", "Unknown", "Online"]);
    /// ```
    pub const ALL: [Light; 4] = [Light::Offline, Light::Warning, Light::Unknown, Light::Online];

    /// The light of this name, in any letter case.
    ///
    /// ```
    /// use statelight::Light;
    ///
    /// assert_eq!(["warning", "Progressing"].map(Light::from_name), [Some(Light::Warning), None]);
    /// ```
    pub fn from_name(name: &str) -> Option<Light> {
        Self::ALL.into_iter().find(|light| light.as_str().eq_ignore_ascii_case(name))
    }

    /// The light's name.
    ///
    /// ```
    /// assert_eq!(statelight::Light::Online.as_str(), "Online");
    /// ```
    pub fn as_str(self) -> &'static str {
        match self {
            Light::Offline => "Offline",
            Light::Warning => "Warning",
            Light::Unknown => "Unknown",
            Light::Online => "Online",
        }
    }
}

impl fmt::Display for Light {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
