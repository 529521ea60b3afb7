//! The clusters that `serve` follows itself.

use anyhow::{Context, ensure};
use clap::builder::NonEmptyStringValueParser;
use statelight::cluster::{Cluster, ConnectOptions, Watch};

use crate::cluster_options::{ConnectArgs, ScopeArgs};
use crate::daemon;

#[derive(clap::Args)]
#[command(next_help_heading = "Watching clusters")]
#[command(mut_group("ScopeArgs", |group| group.requires("watch")))]
#[command(mut_group("ConnectArgs", |group| group.requires("watch")))]
#[command(mut_arg("namespace", |arg| arg.help("The namespace [default: all]")))]
#[command(mut_arg("context", |arg| arg.help("The kubeconfig context, or several with commas [default: the current one]")))]
pub struct WatchArgs {
    /// Follow clusters: these types, or else all but Secrets, Events and computed kinds
    #[arg(long, value_name = "TYPE,...", num_args = 0..=1)]
    watch: Option<Vec<String>>,

    /// The name to hold each cluster under, with commas [default: local, or of several their contexts]
    #[arg(long, value_name = "NAME", requires = "watch", value_parser = NonEmptyStringValueParser::new())]
    cluster_name: Option<String>,

    #[command(flatten)]
    scope: ScopeArgs,

    #[command(flatten)]
    cluster: ConnectArgs,
}

impl WatchArgs {
    /// Each watch with the name of its cluster.
    pub async fn start(self) -> anyhow::Result<Vec<(String, Watch)>> {
        let Some(types) = self.watch else { return Ok(Vec::new()) };
        let selection = daemon::selection(types, self.scope, "--watch")?;
        let (clusters, mut watches) = (clusters(self.cluster.options(), self.cluster_name)?, Vec::new());
        for (name, options) in &clusters {
            let cluster = match Cluster::connect(options).await {
                result if clusters.len() > 1 => result.with_context(|| format!("cannot watch {name:?}"))?,
                result => result?,
            };
            watches.push((name.clone(), Watch::start(&cluster, &selection)?));
        }
        Ok(watches)
    }
}

fn clusters(options: ConnectOptions, names: Option<String>) -> anyhow::Result<Vec<(String, ConnectOptions)>> {
    let Some(contexts) = options.context.as_deref().filter(|contexts| contexts.contains(',')) else {
        return Ok(vec![(names.unwrap_or("local".into()), options)]);
    };
    ensure!(
        options.server.is_none() && options.cluster.is_none(),
        "--server and --cluster go with only one context"
    );
    let [contexts, names] =
        [contexts, names.as_deref().unwrap_or(contexts)].map(|it| Vec::from_iter(it.split(',')));
    ensure!(names.len() == contexts.len(), "--cluster-name needs one name for each context, with commas");
    for list in [&contexts, &names] {
        let is_bad = |(index, name): (usize, &&str)| name.is_empty() || list[..index].contains(name);
        ensure!(!list.iter().enumerate().any(is_bad), "`{}` has an empty or a repeated name", list.join(","));
    }
    let with = |context: &str| ConnectOptions { context: Some(context.to_owned()), ..options.clone() };
    Ok(names.into_iter().zip(contexts).map(|(name, context)| (name.to_owned(), with(context))).collect())
}
