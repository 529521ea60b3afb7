# Cases for the rule language, model-labelled. Each suite has `rules` (the text of a rule file) and either `cases`
# or `refused` (why it must not compile). A case is [resource as JSON text, state] with an optional third item:
# further verdict fields, null meaning absent. Now is 2026-06-01T00:00:00Z.

- name: order, not, and absence
  rules: |
    title: a ui-schema with other keys
    resourceStatus:
      states:
        Warning:
        - {Ready: True, Failing: True}
        Online:
        - Ready: True
          Failing: not 'True'
        - Available: 'True'
        Offline:
        - Ready: False
  cases:
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"}]}}', Online]
  - ['{"status":{"conditions":[{"status":"True","type":"Failing"},{"status":"True","type":"Ready"}]}}', Warning]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"},{"type":"Failing","status":"Unknown"}]}}', Online]
  - ['{"status":{"conditions":[{"type":"Ready","status":"False"},{"type":"Available","status":"True"}]}}', Online]
  - ['{"status":{"conditions":[{"type":"Ready","status":true}]}}', Online]
  - ['{"status":{"conditions":[{"type":"Ready","status":"false"}]}}', Offline]
  - ['{"status":{"conditions":[{"type":"ready","status":"True"}]}}', Unknown]
  - ['{"status":{"conditions":[{"type":"Ready","status":"False"},{"type":"Ready","status":"True"}]}}', Online]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"},{"type":"Ready"}]}}', Unknown]
  - ['{"status":{"conditions":[null,7,"Ready",{"type":"Ready","status":"True"}]}}', Online]
  - ['{"status":{"conditions":null}}', Unknown]
  - ['{"status":"Ready"}', Unknown]
  - ['{}', Unknown, {light: Unknown, message: null}]

- name: JSON that trips a scanner
  rules: |
    resourceStatus:
      states:
        Online: [{Ready: True}]
        Offline: [{Ready: False}]
  cases:
  - ['{"st\u0061tus":{"conditions":[{"type":"Re\u0061dy","status":"\u0054rue"}]}}', Online]
  - ['{"a":"\\","status":{"conditions":[{"type":"Ready","status":"True"}]}}', Online]
  - ['{"a":"\",\"status\":{\"conditions\":[{\"type\":\"Ready\",\"status\":\"True\"}]}"}', Unknown]
  - ['{"spec":{"status":{"conditions":[{"type":"Ready","status":"True"}]}}}', Unknown]
  - ['{"a":["}]{[",{"b":"]"}],"status":{"conditions":[{"type":"Ready","status":"False"}]}}', Offline]
  - ['{"status":{"conditions":[{"x":{"type":"Ready","status":"True"},"type":"Other","status":"True"}]}}', Unknown]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"}]},"status":{}}', Unknown]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True","status":"False"}]}}', Offline]
  - ['{ "status" : { "conditions" : [ { "type" : "Ready" , "status" : true } ] } }', Online]
  - ['{"statuses":{"conditions":[{"type":"Ready","status":"True"}]}}', Unknown]
  - ['{"status":{"conditions":[{"type":"Ready","status":"False","message":"\u003cd\u00e9j\u00e0\u003e \ud83d\udea6"}]}}', Offline, {message: "<déjà> 🚦"}]

- name: overrides fall through
  rules: |
    resourceStatus:
      paths:
        JSONPath: "{.status.conditions}"
        customConditions:
          Ready:
            JSONPath: .status.probe
            customConditionProps:
              status: .status.forced
              message: .status.note
      states:
        Online: [{Ready: True}]
        Offline: [{Ready: False}]
  cases:
  - ['{"status":{"conditions":[{"type":"Ready","status":"True","message":"base"}]}}', Online, {message: base}]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True","message":"base"}],"probe":{"status":"False"}}}', Offline, {message: null}]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"}],"probe":false}}', Offline]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"}],"probe":[{"type":"Ready","status":"False"}]}}', Offline]
  - ['{"status":{"conditions":[{"type":"Ready","status":"True"}],"probe":[{"type":"Other","status":"False"}]}}', Online]
  - ['{"status":{"forced":"True","probe":{"status":"False","message":"probe"}}}', Online, {message: probe}]
  - ['{"status":{"forced":null,"note":"own","probe":{"status":"False","message":"probe"}}}', Offline, {message: own}]

- name: values
  rules: |
    resourceStatus:
      states:
        Three: {.v: 3}
        Version: {.v: '1.10'}
        Phrase: {.v: Starting up}
        Literal: {.v: equals('not found')}
        Big: {.v: 9007199254740993}
        Other: {.v: exists()}
  cases:
  - ['{"v":3.0}', Three]
  - ['{"v":"3"}', Three]
  - ['{"v":30e-1}', Three]
  - ['{"v":"03"}', Other]
  - ['{"v":"1.10"}', Version]
  - ['{"v":"1.1"}', Other]
  - ['{"v":1.1}', Version]
  - ['{"v":"Starting up"}', Phrase]
  - ['{"v":"not found"}', Literal]
  - ['{"v":9007199254740993}', Big]
  - ['{"v":9007199254740992}', Other]
  - ['{"v":[1,3]}', Three]
  - ['{"v":[[3]]}', Other]
  - ['{"v":{}}', Other]
  - ['{"v":[]}', Unknown]
  - ['{"v":null}', Unknown]

- name: many values
  rules: |
    resourceStatus:
      states:
        Offline:
        - .nodes[*].phase: [Failed, Lost]
        Online:
        - all(.nodes): {.ready: True}
          count(.nodes): atLeast(2)
        Warning:
        - .nodes[*].phase: not [Running, 'Starting, slowly']
          .nodes[-1].ready: True
        Idle:
        - none(.nodes):
          - .ready: exists()
          - .phase: exists()
  cases:
  - ['{"nodes":[{"phase":"Running"},{"phase":"Lost"}]}', Offline]
  - ['{"nodes":[{"ready":true},{"ready":"True"}]}', Online]
  - ['{"nodes":[{"ready":true},{"ready":true},{}]}', Unknown]
  - ['{"nodes":[{"ready":false},{"ready":true}]}', Warning]
  - ['{"nodes":[{"phase":"Starting, slowly"},{"ready":true}]}', Unknown]
  - ['{"nodes":[]}', Idle]
  - ['{"nodes":[{},7]}', Idle]

- name: tests on one element
  rules: |
    resourceStatus:
      states:
        Offline:
        - any(.status.parents):
            any(.conditions):
              .type: matches('Accepted$')
              .status: False
              .observedGeneration: not below($.metadata.generation)
        - any(.status.pods.*):
            .waiting: exists()
            $message: "{.name} of {$.metadata.name}: {.waiting}"
        Online:
        - all(.status.executors.*): {.: RUNNING}
        - all(.status.parents):
            any(.conditions): {.type: Accepted, .status: True}
  cases:
  - ['{"status":{"parents":[{"conditions":[{"type":"Accepted","status":false,"message":"no","lastTransitionTime":"2026-05-01T00:00:00Z"}]},{"conditions":[{"type":"Accepted","status":"True","message":"yes"}]}]}}', Offline, {message: "no", since: "2026-05-01T00:00:00Z"}]
  - ['{"status":{"parents":[{"conditions":[{"type":"Accepted","status":"False","observedGeneration":1},{"type":"Accepted","status":"True"}]}]},"metadata":{"generation":2}}', Online, {message: null}]
  - ['{"status":{"parents":[{"conditions":[{"type":"Accepted","status":"Unknown"},{"type":"Other","status":"False"}]}]}}', Unknown]
  - ['{"status":{"parents":[{"conditions":[{"type":"Accepted","status":"True"}]},{}]}}', Unknown]
  - ['{"status":{"parents":[]}}', Unknown]
  - ['{"status":{"executors":{"a":"RUNNING","b":"RUNNING"}}}', Online]
  - ['{"status":{"executors":{"a":"FAILED","b":"RUNNING"}}}', Unknown]
  - ['{"status":{"pods":{"z":{"name":"z","waiting":"Pull"},"b":{"name":"b","waiting":"Crash"},"a":{"name":"a"}}},"metadata":{"name":"set"}}', Offline, {message: "b of set: Crash"}]

- name: comparisons, defaults and messages
  rules: |
    resourceStatus:
      states:
      - Progressing:
        - .status.observedGeneration: below(.metadata.generation)
        - Ready.observedGeneration: differs(.metadata.generation)
      - offline:
        - Progressing.reason: ProgressDeadlineExceeded
      - Progressing:
        - .status.updated ?? 0: below(.spec.replicas ?? 1 - .spec.partition ?? 0)
          $message: "{{{.status.updated ?? 0} of {.spec.replicas ?? 1}}}{.missing}"
      default: Online
  cases:
  - ['{"metadata":{"generation":2},"status":{"observedGeneration":"1","updated":1}}', Progressing, {light: Warning}]
  - ['{"metadata":{"generation":2},"status":{"updated":1}}', Online, {light: Online}]
  - ['{"metadata":{"generation":2},"status":{"updated":1,"conditions":[{"type":"Ready","status":"True","observedGeneration":1}]}}', Progressing]
  - ['{"status":{"updated":1,"conditions":[{"type":"Ready","status":"True","observedGeneration":1}]}}', Online]
  - ['{"status":{"conditions":[{"type":"Progressing","status":"False","reason":"ProgressDeadlineExceeded","message":"late"}]}}', Offline, {message: late}]
  - ['{}', Progressing, {message: "{0 of 1}"}]
  - ['{"spec":{"replicas":5,"partition":3},"status":{"updated":2}}', Online]
  - ['{"spec":{"replicas":0}}', Online]

- name: text, time and kubectl's spelling
  rules: |
    resourceStatus:
      states:
        Paused:
        - .metadata.annotations.example\.org/paused: True
        Offline:
        - .deployment.*.crowbar-failed: matches('^exit \d+$')
        - example.org/Ready: False
          example.org/Ready.lastTransitionTime: olderThan(1h30m)
          Synced: exists()
        Warning:
        - .status.notAfter: dueWithin(30d)
        - ..error: contains('can''t')
        - .status.lastSuccess: below(.status.lastRun)
        - ACK.Terminal: NOT 'False'
          ACK.Terminal.reason: exists()
      lights: {Paused: Offline}
  cases:
  - ['{"metadata":{"annotations":{"example.org/paused":"true"}}}', Paused, {light: Offline}]
  - ['{"deployment":{"nova":{"crowbar-failed":"exit 12"}}}', Offline]
  - ['{"deployment":{"nova":{"crowbar-failed":"exit twelve"}}}', Unknown]
  - ['{"status":{"conditions":[{"type":"example.org/Ready","status":"False","lastTransitionTime":"2026-05-31T22:00:00Z"},{"type":"Synced","status":"True","lastTransitionTime":"2026-05-31T23:00:00+02:00"}]}}', Offline, {since: "2026-05-31T22:00:00Z"}]
  - ['{"status":{"conditions":[{"type":"example.org/Ready","status":"False","lastTransitionTime":"2026-05-31T22:30:00Z"},{"type":"Synced","status":"True"}]}}', Unknown]
  - ['{"status":{"notAfter":"2026-06-20T00:00:00.5Z"}}', Warning]
  - ['{"status":{"notAfter":"soon"}}', Unknown]
  - ['{"status":{"lastSuccess":"2026-05-01T03:00:00+02:00","lastRun":"2026-05-01T02:00:00Z"}}', Warning]
  - ['{"status":{"conditions":[{"type":"ACK.Terminal","status":"True","reason":"Denied"}]}}', Warning]
  - ['{"a":[{"b":{"error":"it can''t start"}}]}', Warning]

- name: choosing a rule set
  rules: |
    resourceStatus:
      name: claims
      match: {group: "", kind: ConfigMap, when: {.metadata.labels.type: claim}}
      states: {Offline: {}}
    ---
    notes: no rule set here
    ---
    resourceStatus:
      name: deleting
      states: {Terminating: {.metadata.deletionTimestamp: exists()}}
      default: next
    ---
    resourceStatus:
      name: cloud
      match: {group: ["*.example.org", example.net]}
      states: {Online: {}}
  cases:
  - ['{"metadata":{"labels":{"type":"claim"}},"kind":"ConfigMap","apiVersion":"v1"}', Offline, {rules: claims}]
  - ['{"apiVersion":"v1","kind":"ConfigMap"}', Unknown, {rules: null}]
  - ['{"apiVersion":"s3.aws.example.org/v1","kind":"Bucket"}', Online, {rules: cloud}]
  - ['{"apiVersion":"example.org/v1","kind":"Bucket"}', Unknown]
  - ['{"apiVersion":"example.net/v1","metadata":{"deletionTimestamp":"2026-05-01T00:00:00Z"}}', Terminating, {rules: deleting, light: Warning}]
  - ['{"kind":"ConfigMap","metadata":{"labels":{"type":"claim"}}}', Unknown]

- {name: no rule set, refused: there is no resourceStatus, rules: "states: {Online: [{Ready: True}]}"}
- {name: misspelt key, refused: "`state` for `states`", rules: "resourceStatus: {state: {Online: [{Ready: True}]}}"}
- {name: repeated test, refused: Ready comes twice, rules: "resourceStatus: {states: {Online: [{Ready: True, Ready: False}]}}"}
- {name: repeated state, refused: a mapping repeats Online; use the list form, rules: "resourceStatus: {states: {Online: [{A: 1}], Online: [{B: 1}]}}"}
- {name: test with no value, refused: write `not exists()`, rules: "resourceStatus: {states: {Online: [{Ready: }]}}"}
- {name: empty group, refused: "a lone dash", rules: "resourceStatus:\n  states:\n    Online:\n    -\n"}
- {name: YAML tag as an operator, refused: write `not 3`, rules: "resourceStatus:\n  states:\n    Online:\n    - .v: != 3\n"}
- {name: YAML block mark as an operator, refused: write `above(3)`, rules: "resourceStatus:\n  states:\n    Online:\n    - .v: >3\n"}
- {name: symbol as an operator, refused: write `below(3)`, rules: "resourceStatus: {states: {Online: [{.v: < 3}]}}"}
- {name: unknown call, refused: "`atleast` for `atLeast`", rules: "resourceStatus: {states: {Online: [{.v: atleast(3)}]}}"}
- {name: unclosed quote, refused: the quote after not is not closed, rules: "resourceStatus:\n  states:\n    Online:\n    - Ready: not 'True\n"}
- {name: bad path, refused: the bracket is not closed, rules: "resourceStatus: {paths: {JSONPath: '.a['}, states: {Online: [{Ready: True}]}}"}
- {name: bad regex, refused: the group is not closed, rules: "resourceStatus:\n  states:\n    Online:\n    - .v: matches('(')\n"}
- {name: light for no state, refused: "`Pasued` for `Paused`", rules: "resourceStatus: {states: {Paused: {}}, lights: {Pasued: Warning}}"}
- {name: bad light, refused: Blue is not a light, rules: "resourceStatus: {states: {Paused: {}}, lights: {Paused: Blue}}"}
- {name: path without its dot, refused: "write `.status.phase`", rules: "resourceStatus:\n  states:\n    Online:\n    - status.phase: not Failed\n"}
- {name: path that looks like a property, refused: "write `.status.reason`", rules: "resourceStatus:\n  states:\n    Online:\n    - status.reason: not Evicted\n"}
- {name: misspelt property, refused: "`reasn` for `reason`", rules: "resourceStatus:\n  states:\n    Online:\n    - Ready.reasn: not Failed\n"}
- {name: miscased property, refused: "`Reason` for `reason`", rules: "resourceStatus:\n  states:\n    Online:\n    - Ready.Reason: not Failed\n"}
- {name: conditions as operands, refused: "write two groups", rules: "resourceStatus:\n  states:\n    Online:\n    - Ready ?? Available: True\n"}
- {name: call without brackets, refused: "write `not exists()`", rules: "resourceStatus:\n  states:\n    Online:\n    - .error: not exists\n"}
- {name: path as plain text, refused: "write `equals(.spec.replicas)`", rules: "resourceStatus:\n  states:\n    Online:\n    - .status.ready: .spec.replicas\n"}
- {name: list without brackets, refused: "write `not [Failed, Lost]`", rules: "resourceStatus:\n  states:\n    Online:\n    - .phase: not Failed, Lost\n"}
- {name: cut by a YAML comment, refused: "quote the whole test", rules: "resourceStatus:\n  states:\n    Online:\n    - .log: not contains('error #5')\n"}
- {name: negation or text, refused: "write `not Ready` or `equals('Not Ready')`", rules: "resourceStatus:\n  states:\n    Online:\n    - .phase: Not Ready\n"}
- {name: stray dash, refused: "the message is a group of its own, which always holds", rules: "resourceStatus:\n  states:\n    Online:\n    - Ready: True\n    - $message: up\n"}
- {name: quantifier without a group, refused: "write `all(.nodes): {.ready: True}`", rules: "resourceStatus:\n  states:\n    Online:\n    - all(.nodes[*].ready): True\n"}
- {name: condition on an element, refused: "use a path", rules: "resourceStatus:\n  states:\n    Online:\n    - any(.nodes): {Ready: True}\n"}
- {name: match at the root, refused: it belongs under resourceStatus, rules: "match: {kind: Bucket}\nresourceStatus: {states: {Online: {}}}"}
