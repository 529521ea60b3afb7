pub(crate) const PACKS: &[(&str, &str)] = &[];
