//! What the user asked for, in kubectl's words.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{bail, ensure};
use clap::builder::NonEmptyStringValueParser;

use super::discovery::Served;
use super::{Cluster, Discovery, Id, Plan};

/// An empty value is refused, since an unset shell variable must not widen the selection.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Selection")]
pub struct Scope {
    /// The namespace [default: the context's]
    #[arg(short, long, value_parser = |name: &str| path_segment(name).map(str::to_owned))]
    pub namespace: Option<String>,

    /// Look in all namespaces
    #[arg(short = 'A', long)]
    pub all_namespaces: bool,

    /// A label selector, such as app=shop,tier!=cache
    #[arg(short = 'l', long, value_parser = NonEmptyStringValueParser::new())]
    pub selector: Option<String>,

    /// A field selector, such as spec.nodeName=node-1
    #[arg(long, value_name = "SELECTOR", value_parser = NonEmptyStringValueParser::new())]
    pub field_selector: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Type {
    /// Every kind that is read without being named, or of those the ones with namespaces.
    Every { only_namespaced: bool },
    /// A plural, singular, kind, short name or category, perhaps with `.group` or `.version.group`.
    Word(String),
    /// What a manifest says of itself.
    Exact { group: String, kind: String, api_version: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Exact(String),
    /// The `generateName` of a Helm hook.
    Prefix(String),
}

/// What a manifest means for its resource, beyond that it should exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// Helm makes a hook only at certain moments, and may delete it afterwards.
    pub is_hook: bool,
    pub is_suspended: bool,
}

impl Intent {
    /// Of a resource that is asked for twice. Each of these excuses something, so both must agree.
    pub(super) fn and(self, other: Self) -> Self {
        Self { is_hook: self.is_hook && other.is_hook, is_suspended: self.is_suspended && other.is_suspended }
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        let (Name::Exact(text) | Name::Prefix(text)) = self;
        text
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub of_type: Type,
    pub name: Option<Name>,
    pub intent: Intent,
    /// `None` is all namespaces.
    pub namespace: Option<String>,
}

#[derive(Clone)]
pub struct Selection {
    pub(super) targets: Vec<Target>,
    pub(super) scope: Scope,
    default_namespace: String,
}

impl Selection {
    pub fn nothing(cluster: &Cluster, scope: &Scope) -> Self {
        let default_namespace = scope.namespace.as_deref().unwrap_or(cluster.default_namespace()).to_owned();
        Self { targets: Vec::new(), scope: scope.clone(), default_namespace }
    }

    /// Every kind but Secrets, Events and computed ones. `-n` also leaves out the kinds that have no namespaces.
    pub fn everything(cluster: &Cluster, scope: &Scope) -> Self {
        let mut selection = Self::nothing(cluster, scope);
        let only_namespaced = scope.namespace.is_some() && !scope.all_namespaces;
        selection.targets.push(selection.target(Type::Every { only_namespaced }, None));
        selection
    }

    /// Where the resources that those of `owners` own may be. An owner with a namespace has them all there.
    pub fn dependents(cluster: &Cluster, scope: &Scope, owners: &Plan) -> Self {
        let only_namespaced = owners.sources.iter().all(|source| source.kind.is_namespaced);
        let namespaces = if scope.all_namespaces || (!only_namespaced && scope.namespace.is_none()) {
            BTreeSet::from([None])
        } else {
            owners.sources.iter().map(|source| source.namespace.clone().or(scope.namespace.clone())).collect()
        };
        let mut selection = Self::nothing(cluster, &Scope::default());
        for namespace in namespaces {
            let every_kind = selection.target(Type::Every { only_namespaced }, None);
            selection.targets.push(Target { namespace, ..every_kind });
        }
        selection
    }

    /// From words of the forms `TYPE`, `TYPE,TYPE` and `TYPE/NAME`.
    pub fn of_types(words: &[String], cluster: &Cluster, scope: &Scope) -> anyhow::Result<Self> {
        let mut selection = Self::nothing(cluster, scope);
        for word in words {
            let (types, name) =
                word.split_once('/').map_or((&**word, None), |(types, name)| (types, Some(name)));
            selection.add(types, name)?;
        }
        Ok(selection)
    }

    /// As `of_types`, and also kubectl's `TYPE NAME...`, unless all of those names are types too.
    pub fn of_words(
        words: &[String],
        discovery: &Discovery,
        cluster: &Cluster,
        scope: &Scope,
    ) -> anyhow::Result<Self> {
        let is_type = |word: &String| word.split(',').all(|word| !discovery.named(word).is_empty());
        match words {
            [types, names @ ..]
                if !words.iter().any(|word| word.contains('/')) && !names.iter().all(is_type) =>
            {
                let mut selection = Self::nothing(cluster, scope);
                names.iter().try_for_each(|name| selection.add(types, Some(name)))?;
                Ok(selection)
            }
            _ => Self::of_types(words, cluster, scope),
        }
    }

    /// Adds the resource that a manifest describes. No selector applies to it.
    pub fn add_manifest(
        &mut self,
        api_version: &str,
        id: &Id,
        name: Name,
        intent: Intent,
    ) -> anyhow::Result<()> {
        let Id { group, kind, namespace, .. } = id.clone();
        ensure!(!self.scope.all_namespaces, "a manifest cannot go with --all-namespaces");
        path_segment(name.as_str())?;
        let asked = self.scope.namespace.as_ref();
        if let Some(asked) = asked.filter(|&asked| !namespace.is_empty() && *asked != namespace) {
            bail!("{kind} {} is in the namespace `{namespace}`, but --namespace says `{asked}`", id.name);
        }
        let mut target =
            self.target(Type::Exact { group, kind, api_version: api_version.to_owned() }, Some(name));
        if !namespace.is_empty() {
            target.namespace = Some(path_segment(&namespace)?.to_owned());
        }
        self.targets.push(Target { intent, ..target });
        Ok(())
    }

    pub fn has_names(&self) -> bool {
        self.targets.iter().any(|target| target.name.is_some())
    }

    /// Where the selection looks, to end a sentence.
    pub fn place(&self) -> String {
        match self.scope.all_namespaces {
            true => "in any namespace".to_owned(),
            false => format!("in the namespace {}", self.default_namespace),
        }
    }

    fn add(&mut self, types: &str, name: Option<&str>) -> anyhow::Result<()> {
        for word in types.split(',') {
            ensure!(
                !word.is_empty(),
                "a type is missing in `{types}{}`",
                name.map_or(String::new(), |n| format!("/{n}"))
            );
            let of_type = Type::Word(word.to_owned());
            self.targets.push(match name {
                Some(name) => self.named_target(of_type, name)?,
                None => self.target(of_type, None),
            });
        }
        Ok(())
    }

    fn named_target(&self, of_type: Type, name: &str) -> anyhow::Result<Target> {
        let Scope { all_namespaces, selector, field_selector, .. } = &self.scope;
        ensure!(!all_namespaces, "a name cannot go with --all-namespaces");
        ensure!(selector.is_none() && field_selector.is_none(), "a name cannot go with a selector");
        Ok(self.target(of_type, Some(Name::Exact(path_segment(name)?.to_owned()))))
    }

    fn target(&self, of_type: Type, name: Option<Name>) -> Target {
        Target {
            of_type,
            name,
            intent: Intent::default(),
            namespace: (!self.scope.all_namespaces).then(|| self.default_namespace.clone()),
        }
    }
}

/// Refuses what the API allows in no name of any kind. Escaping cannot keep `..` from leaving its path.
fn path_segment(name: &str) -> anyhow::Result<&str> {
    ensure!(!name.is_empty(), "a name is empty");
    ensure!(!matches!(name, "." | "..") && !name.contains(['/', '%']), "`{name}` cannot be a name");
    Ok(name)
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Every { .. } => f.write_str("every kind"),
            Type::Word(word) => f.write_str(word),
            Type::Exact { group, kind, .. } if group.is_empty() => f.write_str(kind),
            Type::Exact { group, kind, .. } => write!(f, "{kind}.{group}"),
        }
    }
}

impl Discovery {
    /// The one kind that `word` names, or else the kinds of that category.
    pub(super) fn named(&self, word: &str) -> Vec<&Served> {
        let word = word.to_ascii_lowercase();
        let (name, qualifier) =
            word.split_once('.').map_or((&*word, None), |(name, rest)| (name, Some(rest)));
        let candidates = self.served.iter().filter(|served| {
            let kind = &served.kind;
            let is_in_version = |qualifier: &str| {
                qualifier.split_once('.').unwrap_or((qualifier, "")) == (&*kind.version, &*kind.group)
            };
            (served.is_preferred && qualifier.is_none_or(|group| group == kind.group))
                || qualifier.is_some_and(is_in_version)
        });
        let by_full_name = candidates.clone().find(|served| {
            [&served.kind.plural, &served.singular, &served.kind.kind]
                .iter()
                .any(|full| full.eq_ignore_ascii_case(name))
        });
        let has_name = |names: &[String]| names.iter().any(|known| known == name);
        match by_full_name.or_else(|| candidates.clone().find(|served| has_name(&served.short_names))) {
            Some(served) => vec![served],
            None => candidates.filter(|served| served.is_swept() && has_name(&served.categories)).collect(),
        }
    }
}

impl Served {
    /// Whether it is read without being asked for by its own name.
    pub(super) fn is_swept(&self) -> bool {
        self.can_list && self.can_watch && !self.kind.is_secret() && !self.kind.is_event()
    }
}
