//! The flags that say which cluster to talk to and as whom.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::BoolishValueParser;

// As in kubectl, an empty value is the same as no flag, and of a repeated flag the last counts.
#[derive(clap::Args)]
#[command(next_help_heading = "Connection", args_override_self = true)]
pub struct ClusterOptions {
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the Pod's service account]
    #[arg(long, value_name = "PATH")]
    pub(super) kubeconfig: Option<OsString>,

    /// The kubeconfig context [default: the current one]
    #[arg(long, value_name = "NAME")]
    pub(super) context: Option<String>,

    /// The kubeconfig cluster [default: the context's]
    #[arg(long, value_name = "NAME")]
    pub(super) cluster: Option<String>,

    /// The kubeconfig user [default: the context's]
    #[arg(long, value_name = "NAME")]
    pub(super) user: Option<String>,

    /// The address of the API server
    #[arg(short, long, value_name = "URL")]
    pub(super) server: Option<String>,

    /// The certificates that the API server's is checked against
    #[arg(long, value_name = "PATH")]
    pub(super) certificate_authority: Option<OsString>,

    /// The name that the API server's certificate must have [default: the server's host]
    #[arg(long, value_name = "NAME")]
    pub(super) tls_server_name: Option<String>,

    /// Do not check the API server's certificate, which lets anyone on the way read the credentials
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(hide_possible_values = true, value_parser = BoolishValueParser::new())]
    pub(super) insecure_skip_tls_verify: Option<bool>,

    /// A bearer token for the API server
    #[arg(long, value_name = "TOKEN", allow_hyphen_values = true)]
    pub(super) token: Option<String>,

    /// A client certificate for the API server
    #[arg(long, value_name = "PATH")]
    pub(super) client_certificate: Option<OsString>,

    /// The key of the client certificate
    #[arg(long, value_name = "PATH")]
    pub(super) client_key: Option<OsString>,

    /// A user to impersonate
    #[arg(long = "as", value_name = "USER")]
    pub(super) as_user: Option<String>,

    /// A group to impersonate; may be repeated
    #[arg(long, value_name = "GROUP")]
    pub(super) as_group: Vec<String>,

    /// A UID to impersonate
    #[arg(long, value_name = "UID")]
    pub(super) as_uid: Option<String>,

    /// Do not ask the API server for gzip
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(hide_possible_values = true, value_parser = BoolishValueParser::new())]
    pub(super) disable_compression: Option<bool>,

    /// How long the server may stay silent on one request; 0 sets no limit
    #[arg(long, value_name = "DURATION", default_value = "30s", value_parser = parse_duration)]
    request_timeout: Duration,
}

impl ClusterOptions {
    pub(super) fn patience(&self) -> Duration {
        if self.request_timeout.is_zero() { Duration::MAX } else { self.request_timeout }
    }
}

/// Reads kubectl's durations, such as `90s` and `1h30m`, and a bare number of seconds.
pub fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().map(jiff::SignedDuration::from_secs);
    let duration = seconds.or_else(|_| text.parse()).ok().and_then(|signed| signed.try_into().ok());
    duration.ok_or("expected a duration, such as 30s, 5m or 1h30m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_kubectl_reads_them() {
        for (text, millis) in
            [("0", 0), ("90", 90_000), ("500ms", 500), ("1.5s", 1_500), ("1h30m", 5_400_000)]
        {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(millis)), "{text}");
        }
        for text in ["", "soon", "-1s", "-1", "5x"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }
}
