//! The headers that ask the server to treat us as another user.

use anyhow::{Context, ensure};
use http::{HeaderMap, HeaderName, HeaderValue};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::kubeconfig::UserEntry;

pub fn headers(user: &UserEntry) -> anyhow::Result<HeaderMap> {
    let mut headers = HeaderMap::new();
    let mut add = |name: &str, value: &String| -> anyhow::Result<()> {
        let value = HeaderValue::from_bytes(value.as_bytes())
            .with_context(|| format!("cannot impersonate `{value}`"))?;
        headers.try_append(HeaderName::try_from(format!("impersonate-{name}"))?, value)?;
        Ok(())
    };
    for (name, value) in [("user", &user.as_user), ("uid", &user.as_uid)] {
        if !value.is_empty() {
            add(name, value)?;
        }
    }
    user.as_groups.iter().try_for_each(|group| add("group", group))?;
    for (key, values) in &user.as_user_extra {
        let name = format!("extra-{}", utf8_percent_encode(key, NON_ALPHANUMERIC));
        values.iter().try_for_each(|value| add(&name, value))?;
    }
    ensure!(
        headers.is_empty() || !user.as_user.is_empty(),
        "a group, UID or extra field can be impersonated only with a user; give --as"
    );
    Ok(headers)
}
