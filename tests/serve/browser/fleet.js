// An example cluster for the built-in packs: mostly well, with a few kinds of trouble.

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString().replace(/\.\d+/, "");

const condition = (type, status, reason, message, minutes = 4000) => ({
  type, status, reason, message, lastTransitionTime: minutesAgo(minutes),
});

const KINDS = {
  Bucket: ["s3.aws.upbound.io/v1beta1", { conditions: [condition("Ready", "True"), condition("Synced", "True")] }],
  Certificate: ["cert-manager.io/v1", { conditions: [condition("Ready", "True")] }],
  Deployment: ["apps/v1", {
    observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
    conditions: [condition("Available", "True"), condition("Progressing", "True", "NewReplicaSetAvailable")],
  }],
  Job: ["batch/v1", { conditions: [condition("Complete", "True")] }],
  Pod: ["v1", { phase: "Running", conditions: [condition("Ready", "True")] }],
  Queue: ["example.org/v1", { conditions: [condition("Ready", "True")] }],
};

export function resource(kind, namespace, name, changes = {}) {
  const [apiVersion, status] = KINDS[kind];
  return { apiVersion, kind, metadata: { namespace, name, generation: 1 }, status: { ...status, ...changes } };
}

/** A resource of any kind, whose `Ready` decides its state. */
export const thing = (kind, namespace, name, isReady, message) => ({
  apiVersion: "example.org/v1",
  kind,
  metadata: { namespace, name },
  status: { conditions: [{ type: "Ready", status: isReady ? "True" : "False", message }] },
});

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export const labelled = (it, labels) => ({ ...it, metadata: { ...it.metadata, labels } });

const crashing = (name) =>
  resource("Pod", "checkout", name, {
    conditions: [condition("Ready", "False", "ContainersNotReady", undefined, 14)],
    containerStatuses: [{ name: "api", state: { waiting: { reason: "CrashLoopBackOff", message: "back-off 5m0s restarting failed container api" } } }],
  });

const troubled = [
  crashing("api-6d5f8-k2x7q"),
  crashing("api-6d5f8-w9m4t"),
  resource("Deployment", "checkout", "api", {
    availableReplicas: 0, readyReplicas: 0,
    conditions: [
      condition("Available", "False", "MinimumReplicasUnavailable", undefined, 14),
      condition("Progressing", "False", "ProgressDeadlineExceeded", 'ReplicaSet "api-6d5f8" has timed out progressing.', 4),
    ],
  }),
  resource("Job", "billing", "invoices-2931", {
    conditions: [condition("Failed", "True", "BackoffLimitExceeded", "Job has reached the specified backoff limit", 190)],
  }),
  resource("Bucket", "media", "thumbnails", {
    conditions: [condition("Ready", "True"), condition("Synced", "False", "ReconcileError", "observe failed: access denied", 42)],
  }),
  resource("Deployment", "search", "indexer", { updatedReplicas: 0 }),
  resource("Queue", "identity", "audit", { conditions: [] }),
];

const NAMESPACES = ["analytics", "billing", "checkout", "identity", "media", "monitoring", "search", "web"];

const well = NAMESPACES.flatMap((namespace, row) =>
  Object.keys(KINDS).flatMap((kind, column) => {
    const length = ((row * 5 + column * 3) % 7) * (kind === "Pod" ? 9 : 1) + (["Pod", "Deployment"].includes(kind) ? 4 : 0);
    return Array.from({ length }, (_, index) => resource(kind, namespace, `${kind.toLowerCase()}-${index}`));
  }),
);

const TEAMS = { billing: "payments", checkout: "payments", media: "content", search: "content", identity: "platform", monitoring: "platform" };

export const fleet = [...well, ...troubled].map((it) => labelled(it, { team: TEAMS[it.metadata.namespace] }));
