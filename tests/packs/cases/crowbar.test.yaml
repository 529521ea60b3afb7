rules: ../../../packs/80-crowbar.yaml
now: '2026-01-15T10:05:00Z'
tests:
- name: being applied again after a failure
  resource:
    id: dns-default
    deployment: {dns: {crowbar-revision: 2, crowbar-committing: true, crowbar-status: failed}}
  expect: Progressing
- name: being applied, in the other spelling
  resource: {id: dns-default, deployment: {dns: {crowbar-revision: 2, crowbar-commiting: true}}}
  expect: Progressing
- name: queued
  resource:
    id: dns-default
    deployment: {dns: {crowbar-revision: 2, crowbar-committing: false, crowbar-queued: true}}
  expect: Progressing
- name: never applied
  resource: {id: dns-default, deployment: {dns: {crowbar-revision: 0, elements: {}, element_order: []}}}
  expect: Suspended
- name: a null flag counts as absent
  resource: {id: dns-default, deployment: {dns: {crowbar-revision: 1, crowbar-queued: null, crowbar-status: success}}}
  expect: Suspended
- name: applied
  resource:
    id: dns-default
    deployment: {dns: {crowbar-revision: 3, crowbar-committing: false, crowbar-status: success}}
  expect: Online
- name: applied, with no status
  resource: {id: dns-default, deployment: {dns: {crowbar-revision: 3, crowbar-queued: false}}}
  expect: Online
- name: failed
  resource:
    id: dns-default
    deployment:
      dns:
        crowbar-revision: 3
        crowbar-committing: false
        crowbar-status: failed
        crowbar-failed: chef-client failed on node 2
  expect: {state: Offline, messageContains: node 2}
