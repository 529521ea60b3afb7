# Prometheus alerts. They expect a scrape job like this one:
#
#   - job_name: statelight
#     honor_labels: true   # keeps each resource's own namespace and cluster
#     authorization: {credentials_file: /path/to/read-token}
#     static_configs: [{targets: ["statelight.statelight:8080"]}]
groups:
- name: resources
  rules:
  - alert: ResourcesOffline
    expr: sum by (cluster, namespace, kind) (statelight_resources{light="Offline"}) > 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: "{{ $value }} of kind {{ $labels.kind }} in {{ $labels.namespace }} are Offline."
  # One for each resource, with its name and its labels. --alertmanager tells only of root causes.
  - alert: ResourceOffline
    expr: statelight_unwell_resource{light="Offline"} == 1
    for: 15m
    labels: {severity: info}
    annotations:
      summary: "{{ $labels.kind }} {{ $labels.name }} in {{ $labels.namespace }} is {{ $labels.state }}."
  - alert: ResourcesWarning
    expr: sum by (cluster, namespace, kind) (statelight_resources{light="Warning", state!="Suspended"}) > 0
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: "{{ $value }} of kind {{ $labels.kind }} in {{ $labels.namespace }} have not settled."

# While one of these fires, the silence of those above means little.
- name: statelight
  rules:
  - alert: StatelightDown
    expr: absent(up{job="statelight"} == 1)
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: Statelight cannot be scraped.
  - alert: StatelightLostCluster
    expr: statelight_cluster_up == 0
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: Statelight cannot reach a cluster that it watches.
  - alert: StatelightClusterStale
    expr: statelight_cluster_stale == 1
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: "The cluster {{ $labels.cluster }} has fallen silent. /v1/status says why."
  - alert: StatelightClusterIncomplete
    expr: statelight_cluster_incomplete == 1 unless statelight_cluster_stale == 1
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "Resources of the cluster {{ $labels.cluster }} may be missing. /v1/status says why."
  - alert: StatelightCannotStore
    expr: statelight_storage_ok == 0
    for: 1m
    labels: {severity: critical}
    annotations:
      summary: Statelight cannot write to its data folder, and refuses pushes.
  - alert: StatelightCannotNotify
    expr: increase(statelight_notifications_total{result="failed"}[5m]) > 0
    for: 10m
    labels: {severity: critical}
    annotations:
      summary: A webhook or an Alertmanager does not take notifications. /v1/status says which.
  - alert: StatelightStale
    expr: statelight_stale_resources > 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: "{{ $value }} resources are stale."
  - alert: StatelightMissesKind
    expr: statelight_watch_up == 0 and on (job, instance, cluster) statelight_cluster_up == 1
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "Statelight cannot watch {{ $labels.kind }}. Grant the right, or name the types for --watch."
  - alert: StatelightMissesApi
    expr: statelight_watch_gaps > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: An API group does not answer, or a type for --watch is not installed. See /v1/status.
  - alert: StatelightSnapshotFails
    expr: statelight_failed_snapshots > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: A push with replace=true was not taken whole. /v1/status names the cluster.
  - alert: StatelightRulesBroken
    expr: statelight_rules_ok == 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: The rule files do not load. The old rules apply, and a restart would fail.
  - alert: StatelightNearlyFull
    expr: sum without (light) (statelight_lights) > 0.9 * statelight_max_resources
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: Statelight holds more than 90% of --max-resources.
  - alert: StatelightRejectsRecords
    expr: increase(statelight_records_total{result!="accepted"}[15m]) > 0
    labels: {severity: warning}
    annotations:
      summary: "Some records that came by {{ $labels.via }} were not stored: {{ $labels.result }}."
