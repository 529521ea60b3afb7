rule_files: [../../examples/deploy/alerts.yaml]
tests:
- interval: 1m
  input_series:
  - {series: 'statelight_resources{cluster="local",namespace="shop",kind="Pod",state="Stuck",light="Offline"}', values: 2x40}
  - {series: 'statelight_resources{cluster="local",namespace="shop",kind="Job",state="Progressing",light="Warning"}', values: 1x40}
  - {series: 'statelight_resources{cluster="local",namespace="blog",kind="Pod",state="Online",light="Online"}', values: 9x40}
  - {series: 'statelight_unwell_resource{namespace="shop",kind="Pod",name="cart",state="Stuck",light="Offline"}', values: 1x40}
  - {series: 'statelight_unwell_resource{namespace="shop",kind="Job",name="load",state="Progressing",light="Warning"}', values: 1x40}
  - {series: 'statelight_notifications_total{result="failed"}', values: 0+6x40}
  - {series: 'statelight_stale_resources', values: 3x40}
  - {series: 'statelight_cluster_up', values: 0x40}
  - {series: 'statelight_rules_ok', values: 0x40}
  - {series: 'statelight_lights{light="Online"}', values: 95x40}
  - {series: 'statelight_max_resources', values: 100x40}
  - {series: 'statelight_records_total{via="push",result="bad"}', values: 0+1x40}
  - {series: 'statelight_records_total{via="push",result="accepted"}', values: 0+9x40}
  promql_expr_test:
  - expr: count by (alertname) (ALERTS{alertstate="firing"})
    eval_time: 35m
    exp_samples:
    - {labels: '{alertname="ResourcesOffline"}', value: 1}
    - {labels: '{alertname="ResourceOffline"}', value: 1}
    - {labels: '{alertname="StatelightCannotNotify"}', value: 1}
    - {labels: '{alertname="ResourcesWarning"}', value: 1}
    - {labels: '{alertname="StatelightDown"}', value: 1}
    - {labels: '{alertname="StatelightLostCluster"}', value: 1}
    - {labels: '{alertname="StatelightStale"}', value: 1}
    - {labels: '{alertname="StatelightRulesBroken"}', value: 1}
    - {labels: '{alertname="StatelightNearlyFull"}', value: 1}
    - {labels: '{alertname="StatelightRejectsRecords"}', value: 1}
- interval: 1m
  input_series:
  - {series: 'up{job="statelight"}', values: 1x40}
  - {series: 'statelight_stale_resources', values: 0x40}
  - {series: 'statelight_cluster_up', values: 1x40}
  - {series: 'statelight_rules_ok', values: 1x40}
  - {series: 'statelight_lights{light="Online"}', values: 50x40}
  - {series: 'statelight_max_resources', values: 100x40}
  - {series: 'statelight_records_total{via="push",result="bad"}', values: 7x40}
  promql_expr_test:
  - {expr: ALERTS, eval_time: 35m, exp_samples: []}
- interval: 1m
  input_series:
  - {series: 'up{job="statelight"}', values: 1x40}
  - {series: 'statelight_cluster_up', values: 1x40}
  - {series: 'statelight_watch_up{kind="Pod"}', values: 1x40}
  - {series: 'statelight_watch_up{kind="Widget"}', values: 0x40}
  - {series: 'statelight_watch_gaps', values: 1x40}
  - {series: 'statelight_failed_snapshots', values: 1x40}
  - {series: 'statelight_storage_ok', values: 0x40}
  - {series: 'statelight_cluster_stale{cluster="east"}', values: 1x40}
  - {series: 'statelight_cluster_stale{cluster="west"}', values: 0x40}
  - {series: 'statelight_cluster_incomplete{cluster="east"}', values: 1x40}
  - {series: 'statelight_cluster_incomplete{cluster="west"}', values: 1x40}
  promql_expr_test:
  - expr: count by (alertname, kind, cluster) (ALERTS{alertstate="firing"})
    eval_time: 35m
    exp_samples:
    - {labels: '{alertname="StatelightMissesKind",kind="Widget"}', value: 1}
    - {labels: '{alertname="StatelightMissesApi"}', value: 1}
    - {labels: '{alertname="StatelightSnapshotFails"}', value: 1}
    - {labels: '{alertname="StatelightCannotStore"}', value: 1}
    - {labels: '{alertname="StatelightClusterStale",cluster="east"}', value: 1}
    - {labels: '{alertname="StatelightClusterIncomplete",cluster="west"}', value: 1}
