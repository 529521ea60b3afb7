rules: ../../../packs/50-databases.yaml
now: '2026-01-15T10:05:00Z'
tests:

# lifecycle
- name: PerconaXtraDBCluster with deletionTimestamp
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {deletionTimestamp: '2026-01-15T10:04:00Z'}
  expect: Terminating
- name: PerconaXtraDBCluster with pause true, state stopping
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    spec: {pause: true}
    status: {state: stopping}
  expect: Suspended
- name: PerconaXtraDBCluster with generation 2, observedGeneration 1, Ready False (UpdateFailed) at 2
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {generation: 2}
    status:
      observedGeneration: 1
      conditions:
      - {type: Ready, status: 'False', reason: UpdateFailed, observedGeneration: 2, message: what the controller said}
  expect: {state: Offline, message: what the controller said}
- name: PerconaXtraDBCluster with generation 2, observedGeneration 1
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {generation: 2}
    status: {observedGeneration: 1}
  expect: Progressing
- name: PerconaXtraDBCluster with generation 2, Ready True at 1
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {generation: 2}
    status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: PerconaXtraDBCluster with generation 2, Configured True at 1
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {generation: 2}
    status: {conditions: [{type: Configured, status: 'True', observedGeneration: 1}]}
  expect: Progressing
- name: spec.pause is true beside a switch that is false
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    spec: {pause: true, suspend: false}
  expect: Suspended
- name: spec.suspend is true beside a switch that is false
  resource:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    spec: {pause: false, suspend: true}
  expect: Suspended

# percona
- name: PerconaXtraDBCluster with state ready
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: ready}}
  expect: Online
- name: PerconaXtraDBCluster with state error
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: error}}
  expect: Offline
- name: PerconaXtraDBCluster with state paused
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: paused}}
  expect: Suspended
- name: PerconaXtraDBCluster with state initializing
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: initializing}}
  expect: Progressing
- name: PerconaXtraDBCluster with no status
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster}
  expect: Progressing
- name: PerconaXtraDBCluster with state unknown
  resource: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, status: {state: unknown}}
  expect: Unknown

# mariadb
- name: MariaDB with Ready False (Failed)
  resource:
    apiVersion: k8s.mariadb.com/v1
    kind: MariaDB
    status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: what the controller said}]}
  expect: Offline
- name: Backup with Complete True (JobFailed)
  resource:
    apiVersion: k8s.mariadb.com/v1
    kind: Backup
    status: {conditions: [{type: Complete, status: 'True', reason: JobFailed, message: what the controller said}]}
  expect: Offline
- name: MariaDB with Ready False (StatefulSetNotReady)
  resource:
    apiVersion: k8s.mariadb.com/v1
    kind: MariaDB
    status:
      conditions: [{type: Ready, status: 'False', reason: StatefulSetNotReady, message: what the controller said}]
  expect: Progressing
- name: MariaDB with Ready True
  resource: {apiVersion: k8s.mariadb.com/v1, kind: MariaDB, status: {conditions: [{type: Ready, status: 'True'}]}}
  expect: Online
- name: MariaDB with no status
  resource: {apiVersion: k8s.mariadb.com/v1, kind: MariaDB}
  expect: Progressing

# zalando
- name: postgresql with PostgresClusterStatus Running
  resource: {apiVersion: acid.zalan.do/v1, kind: postgresql, status: {PostgresClusterStatus: Running}}
  expect: Online
- name: postgresql with PostgresClusterStatus CreateFailed
  resource: {apiVersion: acid.zalan.do/v1, kind: postgresql, status: {PostgresClusterStatus: CreateFailed}}
  expect: Offline
- name: postgresql with PostgresClusterStatus Creating
  resource: {apiVersion: acid.zalan.do/v1, kind: postgresql, status: {PostgresClusterStatus: Creating}}
  expect: Progressing

# clickhouse
- name: ClickHouseInstallation with status Completed
  resource: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, status: {status: Completed}}
  expect: Online
- name: ClickHouseInstallation with status Terminating
  resource: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, status: {status: Terminating}}
  expect: Terminating
- name: ClickHouseInstallation with status Aborted
  resource: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, status: {status: Aborted}}
  expect: Offline
- name: ClickHouseInstallation with status InProgress
  resource: {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, status: {status: InProgress}}
  expect: Progressing

# cassandra
- name: Cluster with racks
  resource: {apiVersion: cassandra.rook.io/v1, kind: Cluster, status: {racks: {a: {members: 2, readyMembers: 2}}}}
  expect: Online
- name: Cluster with racks is Progressing
  resource:
    apiVersion: cassandra.rook.io/v1
    kind: Cluster
    status: {racks: {a: {members: 2, readyMembers: 2}, b: {members: 1}}}
  expect: Progressing

# ensemble
- name: ZookeeperCluster with Error True
  resource:
    apiVersion: zookeeper.pravega.io/v1
    kind: ZookeeperCluster
    status: {conditions: [{type: Error, status: 'True', message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: ZookeeperCluster with Upgrading True, replicas 3, readyReplicas 3
  resource:
    apiVersion: zookeeper.pravega.io/v1
    kind: ZookeeperCluster
    status: {conditions: [{type: Upgrading, status: 'True'}], replicas: 3, readyReplicas: 3}
  expect: Progressing
- name: SolrCloud with replicas 3, readyReplicas 3, upToDateNodes 1
  resource:
    apiVersion: solr.apache.org/v1
    kind: SolrCloud
    status: {replicas: 3, readyReplicas: 3, upToDateNodes: 1}
  expect: Progressing
- name: SolrCloud with replicas 3, readyReplicas 3
  resource: {apiVersion: solr.apache.org/v1, kind: SolrCloud, spec: {replicas: 3}, status: {readyReplicas: 3}}
  expect: Online
- name: SolrCloud with replicas 3, replicas 3
  resource: {apiVersion: solr.apache.org/v1, kind: SolrCloud, spec: {replicas: 3}, status: {replicas: 3}}
  expect: Progressing

# atlas
- name: AtlasSchema with Ready False (Reconciling)
  resource:
    apiVersion: db.atlasgo.io/v1
    kind: AtlasSchema
    status: {conditions: [{type: Ready, status: 'False', reason: Reconciling, message: what the controller said}]}
  expect: {state: Progressing, message: what the controller said}
- name: AtlasSchema with Ready True
  resource: {apiVersion: db.atlasgo.io/v1, kind: AtlasSchema, status: {conditions: [{type: Ready, status: 'True'}]}}
  expect: Online
- name: AtlasSchema with Ready False (Rejected)
  resource:
    apiVersion: db.atlasgo.io/v1
    kind: AtlasSchema
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected}]}
  expect: Offline
- name: AtlasSchema with Ready False (Rejected) is Offline
  resource:
    apiVersion: db.atlasgo.io/v1
    kind: AtlasSchema
    status: {conditions: [{type: Ready, status: 'False', reason: Rejected, message: what the controller said}]}
  expect: {state: Offline, message: what the controller said}
- name: AtlasSchema with Ready Unknown
  resource:
    apiVersion: db.atlasgo.io/v1
    kind: AtlasSchema
    status: {conditions: [{type: Ready, status: Unknown, message: starting}]}
  expect: {state: Progressing, messageContains: starting}
- name: AtlasSchema with no status
  resource: {apiVersion: db.atlasgo.io/v1, kind: AtlasSchema}
  expect: Progressing
