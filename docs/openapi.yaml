openapi: 3.1.0
info:
  title: Statelight
  version: "1"
  description: The routes of `statelight serve`. A query parameter that a `/v1` route does not list is refused.
  license: {name: Apache 2.0, identifier: Apache-2.0}
servers:
- url: http://127.0.0.1:8080
security:
- {}
- token: []

paths:
  /v1/evaluate:
    post:
      operationId: evaluate
      summary: Judge resources, and keep nothing
      requestBody: {$ref: "#/components/requestBodies/Resources"}
      responses:
        "200":
          description: One line for each record, in input order, as `statelight eval -o json` prints them.
          content:
            application/x-ndjson:
              schema:
                oneOf:
                - $ref: "#/components/schemas/Verdict"
                - type: object
                  required: [error]
                  properties: {error: {type: string}, file: {type: string}, line: {type: integer}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "408": {description: The body came too slowly., content: &error {application/json: {schema: {$ref: "#/components/schemas/Error"}}}}
        "413": {description: The body is too large., content: *error}
        "415": {description: The body is compressed with neither gzip nor zstd., content: *error}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/resources:
    post:
      operationId: push
      summary: Judge resources, and keep the latest verdict of each
      description: >-
        A `DELETED` watch event removes its resource. A record is ignored if what is held is later. Records are
        stored as they arrive, so whatever the status, an answer with `accepted` says how many are on disk.
        If any record is not taken, the cluster is `incomplete`.
      parameters:
      - name: cluster
        in: query
        description: The source to hold the resources under.
        schema: {type: string, default: "", maxLength: 1024}
      - name: replace
        in: query
        description: >-
          Afterwards remove the cluster's resources that the body leaves out. Nothing is removed if the body
          has no resource or a bad record, or breaks off. Unless the status is 200, the cluster is
          `incomplete` until its next such push.
        schema: {type: boolean, default: false}
      - $ref: "#/components/parameters/session"
      requestBody: {$ref: "#/components/requestBodies/Resources"}
      responses:
        "200":
          description: The good records are stored. Look at `rejected` for others.
          content: &receipt {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}
        "400":
          description: A parameter is bad, every record is bad, the body is cut short, or `replace` could not be trusted.
          content: &either
            application/json:
              schema:
                oneOf: [{$ref: "#/components/schemas/Receipt"}, {$ref: "#/components/schemas/Error"}]
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "408": {description: The body came too slowly., content: *receipt}
        "409": &conflict {description: "The cluster is watched, another request or pusher is replacing it, or the session is over.", content: *error}
        "413": {description: The body is too large., content: *either}
        "415": {description: The body is compressed with neither gzip nor zstd., content: *error}
        "503": {$ref: "#/components/responses/Busy"}
        "507": {description: "Some good records found no room, or the data folder cannot be written.", content: *either}
    delete:
      operationId: removeAll
      summary: Remove a pushed cluster, with all its resources
      parameters:
      - &oneCluster {name: cluster, in: query, required: true, schema: {type: string, maxLength: 1024}}
      responses:
        "200":
          description: They are gone.
          content:
            application/json:
              schema: {type: object, required: [removed], properties: {removed: {type: integer}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": *conflict
        "503": {$ref: "#/components/responses/Busy"}
        "507": &unwritable {description: The data folder cannot be written., content: *error}
    get:
      operationId: list
      summary: List what is held, worst first
      description: >-
        The order is light, namespace, kind, group, cluster, name. Paging gives each resource once if it is
        held, with the same light, from the first page to the last.
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - $ref: "#/components/parameters/name"
      - $ref: "#/components/parameters/q"
      - $ref: "#/components/parameters/stale"
      - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      - {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Resource"}}
                  next: {type: string, description: Left out on the last page.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/heartbeat:
    post:
      operationId: heartbeat
      summary: Tell that a pushed cluster is still as it was pushed
      description: It needs only `cluster`. The rest is for `statelight push`.
      parameters:
      - *oneCluster
      - $ref: "#/components/parameters/session"
      - name: step
        in: query
        description: >-
          `begin` opens the session and its snapshot, and `take-over` does so even if another pusher is at work.
          `end` says that the snapshot is whole, and `leave` that the pusher stops.
        schema: {type: string, enum: [begin, take-over, end, leave]}
      requestBody:
        description: With a session, how long the pusher may be silent, and how its watch is going.
        content:
          application/json:
            schema: {type: object, required: [timeoutMillis, watch], properties: {timeoutMillis: {type: integer}, watch: {type: object}}}
      responses:
        "200":
          description: It was heard.
          content:
            application/json:
              schema:
                type: object
                required: [wantsSnapshot]
                properties:
                  wantsSnapshot: {type: boolean, description: The server has missed something that a snapshot could bring.}
                  staleAfterMillis: {type: integer, description: "`--stale-after`, unless that sets no limit."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "408": {description: The body came too slowly., content: *error}
        "409": *conflict
        "413": {description: The body is larger than 2 MiB., content: *error}
        "503": {$ref: "#/components/responses/Busy"}
        "507": *unwritable

  /v1/gaps:
    delete:
      operationId: dismissGaps
      summary: Forget a cluster's refused pushes and failed snapshot, and that its forbidden kinds were once readable
      parameters:
      - *oneCluster
      responses:
        "200":
          description: They are forgotten.
          content:
            application/json:
              schema:
                type: object
                required: [incomplete]
                properties: {incomplete: {type: boolean, description: Whether it is still so for another reason.}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {description: There is no such cluster., content: *error}
        "503": {$ref: "#/components/responses/Busy"}
        "507": *unwritable

  /v1/summary:
    get:
      operationId: summarize
      summary: Count what is held
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - $ref: "#/components/parameters/stale"
      - name: by
        in: query
        description: What to group by.
        explode: false
        schema: {type: array, uniqueItems: true, items: {type: string, pattern: "^(namespace|kind|group|cluster|label:.+)$"}}
      - name: limit
        in: query
        description: How many groups to give.
        schema: {type: integer, minimum: 1, maximum: 100000, default: 10000}
      responses:
        "200":
          description: Counts, all from one moment.
          content: {application/json: {schema: {$ref: "#/components/schemas/Summary"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/causes:
    get:
      operationId: causes
      summary: The root causes, those that affect most first
      description: >-
        `state` and `light` filter by the cause itself. The other filters also take a cause that affects a
        resource which passes them.
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - name: limit
        in: query
        description: How many causes to give.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      responses:
        "200":
          description: The causes among what is held now.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Cause"}}
                  total: {type: integer, description: How many causes pass the filters.}
                  incomplete: {type: boolean, description: A cluster may have resources that are not held.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/relations:
    get:
      operationId: relations
      summary: Tell what one resource needs, and all that needs it
      parameters:
      - {name: cluster, in: query, schema: &part {type: string, default: ""}}
      - {name: group, in: query, schema: *part}
      - {name: kind, in: query, schema: *part}
      - {name: namespace, in: query, schema: *part}
      - {name: name, in: query, required: true, schema: {type: string}}
      responses:
        "200":
          description: The worst 100 of each.
          content:
            application/json:
              schema:
                type: object
                required: [needs, totalNeeds, affects, totalAffected]
                properties:
                  needs: {type: array, items: {$ref: "#/components/schemas/Verdict"}}
                  totalNeeds: {type: integer}
                  affects: {type: array, items: {$ref: "#/components/schemas/Verdict"}}
                  totalAffected: {type: integer}
        "404": {description: No such resource is held., content: *error}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/history:
    get:
      operationId: history
      summary: List the changes of state, the latest first
      description: "`state` and `light` match the state that was entered."
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - $ref: "#/components/parameters/name"
      - $ref: "#/components/parameters/q"
      - $ref: "#/components/parameters/since"
      - $ref: "#/components/parameters/until"
      - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      - {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema:
                type: object
                required: [items, since]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Change"}}
                  next: {type: string, description: Left out on the last page.}
                  since: {type: string, description: "History is whole from this time on, and nothing earlier is shown."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/availability:
    get:
      operationId: availability
      summary: Tell how long some resources had each light
      description: The period is by default the day up to `until`.
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/name"
      - $ref: "#/components/parameters/since"
      - $ref: "#/components/parameters/until"
      responses:
        "200":
          description: Time before history began, with the server down or with stale data is Unknown.
          content:
            application/json:
              schema:
                type: object
                required: [since, until, seconds, absentSeconds, resourceSeconds]
                properties:
                  since: {type: string}
                  until: {type: string}
                  seconds: {$ref: "#/components/schemas/Seconds", description: The time for which each light was the worst.}
                  absentSeconds: {type: number, description: "The rest of the period, when no such resource existed."}
                  availability: {type: number, description: "Online's share of `seconds`, from 0 to 1."}
                  resourceSeconds: {$ref: "#/components/schemas/Seconds", description: The sum over all the resources.}
                  resourceAvailability: {type: number, description: Online's share of `resourceSeconds`.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/notifications:
    get:
      operationId: notifications
      summary: List the latest incidents, and who was told of them
      parameters:
      - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
      responses:
        "200":
          description: The latest first.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      allOf:
                      - $ref: "#/components/schemas/Notification"
                      - type: object
                        required: [told]
                        properties:
                          told:
                            type: array
                            description: The latest that each destination has taken.
                            items:
                              type: object
                              required: [to, status, time]
                              properties: {to: {type: string}, status: {type: string, enum: [firing, resolved]}, time: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/badge.svg:
    get:
      operationId: badge
      summary: Draw a summary's light
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - $ref: "#/components/parameters/name"
      - {name: title, in: query, schema: {type: string, maxLength: 100, default: status}}
      responses:
        "200": &badge {description: "The title, and the light or `No data`.", content: {image/svg+xml: {schema: {type: string}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /badges/{file}:
    get:
      operationId: publicBadge
      summary: Draw a badge that `--badge` has named
      security: []
      parameters:
      - {name: file, in: path, required: true, description: Its name and `.svg`., schema: {type: string}}
      responses:
        "200": *badge
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {description: There is no such badge., content: *error}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/events:
    get:
      operationId: follow
      summary: Follow changes of state
      description: >-
        Each unnamed event holds an `Event`. `state` and `light` match the state before or after. An event
        named `stale` holds a `Staleness`, and comes first if anything is stale, and whenever that changes. A last
        event named `overflow` or `shutdown` holds an `Error`. With the header
        `Last-Event-ID` the stream begins with what has happened since, or with an event named `reset` if that cannot be.
      parameters:
      - $ref: "#/components/parameters/exact"
      - $ref: "#/components/parameters/cluster"
      - $ref: "#/components/parameters/group"
      - $ref: "#/components/parameters/kind"
      - $ref: "#/components/parameters/namespace"
      - $ref: "#/components/parameters/label"
      - $ref: "#/components/parameters/state"
      - $ref: "#/components/parameters/light"
      - $ref: "#/components/parameters/name"
      - $ref: "#/components/parameters/q"
      responses:
        "200":
          description: Server-sent events.
          content: {text/event-stream: {schema: {type: string}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /v1/status:
    get:
      operationId: status
      summary: Tell how the rules, the storage and each cluster are doing
      responses:
        "200":
          description: The server's own state.
          content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}

  /metrics:
    get:
      operationId: metrics
      summary: Give the figures for Prometheus
      responses:
        "200": {description: Prometheus's text format., content: &text {text/plain: {schema: {type: string}}}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {$ref: "#/components/responses/Busy"}

  /healthz:
    get:
      operationId: liveness
      summary: Tell whether the server runs
      security: []
      responses:
        "200": {description: It runs., content: *text}
        "403": {$ref: "#/components/responses/Forbidden"}

  /readyz:
    get:
      operationId: readiness
      summary: Tell whether the first list of the watched clusters is done
      security: []
      responses:
        "200": {description: "It is, or no cluster is watched.", content: *text}
        "403": {$ref: "#/components/responses/Forbidden"}
        "503": {description: It is not., content: *error}

  /:
    get:
      operationId: dashboard
      summary: Give the dashboard, whose other files are under /assets/
      security: []
      responses:
        "200": {description: The page., content: {text/html: {schema: {type: string}}}}
        "403": {$ref: "#/components/responses/Forbidden"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: Needed unless the server has `--allow-unauthenticated`.}

  parameters:
    exact: {name: exact, in: query, description: Whether a filter's value with commas stands only for itself., schema: {type: boolean, default: false}}
    since: {name: since, in: query, description: "An RFC 3339 time, or how long ago, such as `12h`.", schema: {type: string}}
    until: {name: until, in: query, description: The same. It is not a part of the period., schema: {type: string}}
    cluster: {name: cluster, in: query, description: Empty for pushes that named none., schema: &texts {type: array, items: {type: string}}}
    group: {name: group, in: query, description: The API group. Empty for the core group., schema: *texts}
    kind: {name: kind, in: query, description: In any letter case., schema: *texts}
    namespace: {name: namespace, in: query, description: Empty for resources that have none., schema: *texts}
    label: {name: label, in: query, description: "`KEY=VALUE`. Each key must have one of its values. An empty one stands for none.", schema: *texts}
    state: {name: state, in: query, description: In any letter case. A name that no verdict can have is refused., schema: *texts}
    light: {name: light, in: query, schema: {type: array, items: {$ref: "#/components/schemas/Light"}}}
    stale: {name: stale, in: query, description: "Whether the resource's watch is lost, or its cluster has fallen silent.", schema: {type: boolean}}
    session: {name: session, in: query, description: "For `statelight push`: its own name, a dot and a rising number.", schema: {type: string, maxLength: 100}}
    name: {name: name, in: query, description: The whole name., schema: {type: string}}
    q:
      name: q
      in: query
      description: Text to find in the name, message, namespace or kind, in any letter case.
      schema: {type: string, maxLength: 256}

  requestBodies:
    Resources:
      description: >-
        Any input form: NDJSON, JSON values, an array, a list, watch events or YAML. A media type that
        names YAML is believed; for any other the form is told from the content.
      content:
        application/json: {}
        application/x-ndjson: {}
        application/yaml: {}

  responses:
    BadRequest: {description: A parameter is unknown or bad; or the body is cut short., content: *error}
    Unauthorized: {description: The token is missing or wrong., content: *error}
    Forbidden: {description: "The Host or the Origin is foreign, or the token does not allow this.", content: *error}
    Busy: {description: "A limit on concurrent work is reached, or history cannot be read. `Retry-After` says when to try again.", content: *error}

  schemas:
    Error:
      type: object
      required: [error]
      additionalProperties: false
      properties: {error: {type: string}}

    Light: {type: string, enum: [Offline, Warning, Unknown, Online], description: From worst to best.}

    Condition:
      type: object
      properties:
        type: {type: string}
        status: {type: string}
        reason: {type: string}
        message: {type: string}
        lastTransitionTime: {type: string}

    Verdict:
      type: object
      description: What is absent is left out.
      required: [state, light]
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        namespace: {type: string}
        name: {type: string}
        state: {type: string}
        light: {$ref: "#/components/schemas/Light"}
        rules: {type: string, description: The rule set that decided.}
        message: {type: string}
        since: {type: string, description: "The latest `lastTransitionTime` of the conditions. Of what is held, failing that, when the server saw the state begin."}
        conditions: {type: array, items: {$ref: "#/components/schemas/Condition"}}

    Resource:
      description: A verdict that is held.
      allOf:
      - $ref: "#/components/schemas/Verdict"
      - type: object
        required: [name]
        properties:
          cluster: {type: string}
          labels: &labels {type: object, additionalProperties: {type: string}, description: The kept ones.}
          rule:
            type: object
            description: Where the deciding group is written, unless a default decided.
            required: [file, line]
            properties: {file: {type: string}, line: {type: integer}}
          stale: {type: boolean, description: "Its watch is lost or its cluster is silent, so this is the last that was seen."}
          outdated: {type: boolean, description: The rules have been reloaded since it was judged.}
          superseded:
            type: boolean
            description: Another has taken its place. Counts and filters take it for `Superseded`, with the light Online.

    Cause:
      description: As `statelight why -o json` prints it. Its state may also be `Missing`.
      allOf:
      - $ref: "#/components/schemas/Verdict"
      - type: object
        required: [affects, totalAffected]
        properties:
          affects:
            type: array
            description: Up to 1,000 of the resources that need it.
            items:
              type: object
              properties: {apiVersion: {type: string}, kind: {type: string}, namespace: {type: string}, name: {type: string}}
          totalAffected: {type: integer}
          cluster: {type: string}
          labels: *labels
          stale: {type: boolean, description: "Its watch is lost or its cluster is silent, so this is the last that was seen."}

    Event:
      description: A resource that came, changed its state, or went.
      allOf:
      - $ref: "#/components/schemas/Resource"
      - type: object
        required: [id, time]
        properties:
          id: {type: integer, description: It rises with each change.}
          time: {type: string, description: By the server's clock.}
          previousState: {type: string, description: Left out for a resource that is new.}
          previousLight: {$ref: "#/components/schemas/Light"}
          deleted: {type: boolean, description: The state is then `Deleted`.}

    Change:
      allOf:
      - $ref: "#/components/schemas/Event"
      - type: object
        properties:
          lastedSeconds: {type: number, description: "How long the state lasted, or has so far. A deletion has none."}
          ongoing: {type: boolean}

    Seconds:
      type: object
      required: [Offline, Warning, Unknown, Online]
      properties: {Offline: {type: number}, Warning: {type: number}, Unknown: {type: number}, Online: {type: number}}

    Notification:
      description: What `--notify` posts. Its `since` is when the server first saw the cause.
      allOf:
      - $ref: "#/components/schemas/Cause"
      - type: object
        required: [id, status, count, since]
        properties:
          id: {type: integer, description: The same for all that is said of one incident.}
          status: {type: string, enum: [firing, resolved]}
          count: {type: integer, description: "How many like resources of one owner it stands for, up to 100."}
          until: {type: string, description: When it ended.}

    Staleness:
      type: object
      required: [kinds]
      properties:
        kinds:
          type: array
          description: All the kinds that pass the filters and whose watch is now lost.
          items:
            type: object
            required: [cluster, group, kind]
            properties: {cluster: {type: string}, group: {type: string}, kind: {type: string}}
        clusters: {type: array, items: {type: string}, description: The pushed clusters that are now stale as a whole.}

    Receipt:
      type: object
      required: [accepted, rejected, errors]
      properties:
        error: {type: string, description: Why the status is not 200.}
        accepted: {type: integer, description: Deletions count too.}
        older: {type: integer, description: "How many of `accepted` changed nothing, since what is held is later."}
        rejected: {type: integer}
        removed: {type: integer, description: "With `replace`, how many resources the body left out."}
        errors:
          type: array
          description: Up to 1,000 of the rejected records.
          items:
            type: object
            required: [line, error]
            properties: {line: {type: integer}, error: {type: string}}

    Lights:
      type: object
      required: [Offline, Warning, Unknown, Online]
      properties: {Offline: {type: integer}, Warning: {type: integer}, Unknown: {type: integer}, Online: {type: integer}}

    Tally:
      type: object
      description: >-
        `light` is the worst one, and at best Unknown if the tally is `incomplete` or any resource is stale.
        `stale` is the part of `lights` that is stale, if there is any.
      required: [total, states, lights]
      properties:
        total: {type: integer}
        states: {type: object, additionalProperties: {type: integer}}
        lights: {$ref: "#/components/schemas/Lights"}
        light: {$ref: "#/components/schemas/Light"}
        stale: {$ref: "#/components/schemas/Lights"}
        incomplete: {type: boolean, description: "A cluster may have resources that belong here and are not held, or earlier rules judged some."}

    Summary:
      allOf:
      - $ref: "#/components/schemas/Tally"
      - type: object
        properties:
          totalGroups: {type: integer, description: How many there are without `limit`.}
          groups:
            type: array
            description: With `by`. Worst first, each with the members that `by` names.
            items:
              allOf:
              - $ref: "#/components/schemas/Tally"
              - type: object
                required: [light]
                properties: {namespace: {type: string}, kind: {type: string}, group: {type: string}, cluster: {type: string}}
                patternProperties: {"^label:": {type: string}}

    Status:
      type: object
      required: [version, startedAt, storage, clusters, labels, history, notifications, resources, maxResources, failedSnapshots, rules]
      properties:
        version: {type: string}
        startedAt: {type: string}
        storage:
          type: object
          required: [durable]
          properties:
            durable: {type: boolean, description: "False with `--in-memory`: only what was pushed since `startedAt` is held."}
            error: {type: string, description: Why pushes are refused.}
        labels: {type: array, items: {type: string}, description: The keys of the kept labels.}
        history:
          type: object
          required: [since]
          properties: {since: {type: string, description: History is whole from this time on.}}
        notifications:
          type: array
          description: One for each destination.
          items:
            type: object
            required: [name]
            properties: {name: {type: string, description: Its URL without the path.}, error: {type: string}}
        clusters: {type: array, items: {$ref: "#/components/schemas/Cluster"}}
        resources: {type: integer}
        maxResources: {type: integer}
        failedSnapshots: {type: array, items: {type: string}, description: The clusters whose latest push with `replace` was not taken whole.}
        rules:
          type: object
          required: [generation, loadedAt, outdated]
          properties:
            generation: {type: integer, description: "1 at the start, and one more for each reload."}
            loadedAt: {type: string}
            outdated: {type: integer, description: How many resources were judged before the latest reload.}
            error: {type: string, description: Why the files on disk are not the rules in use.}
        watch: {$ref: "#/components/schemas/Watch", description: With `--watch` on one cluster.}

    Cluster:
      type: object
      required: [name, source, stale, incomplete]
      properties:
        name: {type: string}
        source: {type: string, enum: [watch, pusher, push]}
        lastSeen: {type: string, description: "When it last answered, or a push or a heartbeat for it was taken."}
        stale: {type: boolean, description: Whether all of it is.}
        incomplete: {type: boolean}
        cause: {type: string, description: "Why it is stale or incomplete, if `watch` does not say."}
        watch: {$ref: "#/components/schemas/Watch"}

    Watch:
      type: object
      description: The server's own, or a pusher's.
      required: [cluster, ready, kinds, problems, gaps]
      properties:
        cluster: {type: string}
        ready: {type: boolean}
        kinds: {type: integer}
        error: {type: string, description: Why the cluster cannot be reached.}
        gaps: {type: array, items: {type: string}, description: "API groups that do not answer, and types that are not installed."}
        problems:
          type: array
          items:
            type: object
            required: [group, kind, cause, message]
            properties:
              group: {type: string}
              kind: {type: string}
              cause: {type: string, enum: [lost, forbidden, incomplete]}
              message: {type: string}
