#!/usr/bin/env bash
# A real etcd and kube-apiserver on 127.0.0.1, without Docker.
#
#   apiserver.sh start    prints the variables to export
#   apiserver.sh pause    stops the API server and keeps its data; `resume` starts it again on the same port
#   apiserver.sh stop
#
# K8S_BIN          the folder with etcd, kube-apiserver, kube-controller-manager and kubectl
# K8S_STATE        where to put the link to this server's temporary folder
# CONTROLLERS=1    also runs the controllers; there is no scheduler or kubelet
# APISERVER_FLAGS  more flags for kube-apiserver
#
# The kubeconfig's context `admin` may do anything, and `guest` only what a test grants to the user `guest`.
# The server takes client certificates signed by client-ca.key, which is beside the kubeconfig.
set -euo pipefail

bin=${K8S_BIN:?the folder that holds etcd, kube-apiserver and kubectl}
state=${K8S_STATE:-${TMPDIR:-/tmp}/statelight-apiserver}

spawn() {
  local program=$1
  shift
  "$bin/$program" "$@" >>"$dir/$program.log" 2>&1 </dev/null &
  echo $! >"$dir/$program.pid"
}

# Looks for our folder among the arguments, in case the process ID has been reused.
is_running() { grep -qaF "$dir" "/proc/$(cat "$dir/$1.pid" 2>/dev/null)/cmdline" 2>/dev/null; }

end() {
  local signal
  for signal in TERM KILL; do
    is_running "$1" || return 0
    kill -"$signal" "$(cat "$dir/$1.pid")" || true
    for _ in $(seq 30); do
      is_running "$1" || return 0
      sleep 0.1
    done
  done
}

stop() {
  end kube-controller-manager
  end kube-apiserver
  end etcd
  rm -rf "$dir" "$state"
}

resume() {
  local etcd api more
  read -r etcd _ api <"$dir/ports"
  read -ra more <<<"${APISERVER_FLAGS:-}"
  # WatchList=false: with etcd 3.4 a watch that names no resourceVersion otherwise gets an error.
  spawn kube-apiserver --etcd-servers="http://127.0.0.1:$etcd" --bind-address=127.0.0.1 \
    --advertise-address=127.0.0.1 --secure-port="$api" --cert-dir="$dir/certs" --endpoint-reconciler-type=none \
    --token-auth-file="$dir/tokens.csv" --client-ca-file="$dir/client-ca.crt" \
    --anonymous-auth=false --authorization-mode=RBAC \
    --service-account-key-file="$dir/sa.key" --service-account-signing-key-file="$dir/sa.key" \
    --service-account-issuer="https://127.0.0.1:$api" --service-cluster-ip-range=10.0.0.0/24 \
    --disable-admission-plugins=ServiceAccount --shutdown-watch-termination-grace-period=1s \
    --feature-gates=WatchList=false "${more[@]}"
  until "$bin/kubectl" --kubeconfig "$dir/kubeconfig" --cache-dir "$dir/cache" --request-timeout=2s \
    get --raw /readyz >/dev/null 2>&1; do
    kill -0 "$(cat "$dir/kube-apiserver.pid")"
    [ $SECONDS -lt 180 ]
    sleep 0.5
  done
}

start() {
  local client peer api admin guest
  umask 077
  dir=$(mktemp -d)
  ln -s "$dir" "$state"
  trap 'tail -n 15 "$dir"/*.log >&2 || true; stop' EXIT
  python3 -c 'import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]
print(*[each.getsockname()[1] for each in sockets])' >"$dir/ports"
  read -r client peer api <"$dir/ports"
  admin=$(openssl rand -hex 16) guest=$(openssl rand -hex 16)
  printf '%s\n' "$admin,admin,1,system:masters" "$guest,guest,2" >"$dir/tokens.csv"
  openssl genrsa -out "$dir/sa.key" 2048 2>/dev/null
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=clients \
    -keyout "$dir/client-ca.key" -out "$dir/client-ca.crt" 2>/dev/null
  cat >"$dir/kubeconfig" <<END
apiVersion: v1
kind: Config
current-context: admin
clusters:
- {name: test, cluster: {server: "https://127.0.0.1:$api", certificate-authority: $dir/certs/apiserver.crt}}
users:
- {name: admin, user: {token: "$admin"}}
- {name: guest, user: {token: "$guest"}}
contexts:
- {name: admin, context: {cluster: test, user: admin}}
- {name: guest, context: {cluster: test, user: guest}}
END
  client=http://127.0.0.1:$client peer=http://127.0.0.1:$peer
  spawn etcd --data-dir "$dir/etcd" --listen-client-urls "$client" --advertise-client-urls "$client" \
    --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer"
  resume
  if [ -n "${CONTROLLERS:-}" ]; then
    local controllers=({deployment,replicaset,statefulset,job,ttl-after-finished,garbage-collector,namespace}-controller)
    spawn kube-controller-manager --kubeconfig="$dir/kubeconfig" --bind-address=127.0.0.1 --secure-port=0 \
      --leader-elect=false "${controllers[@]/#/--controllers=}"
  fi
  trap - EXIT
  echo "export KUBECONFIG=$dir/kubeconfig KUBECACHEDIR=$dir/cache"
}

dir=$(readlink "$state" || true)
case ${1:-}:${dir:+started} in
  start:) start ;;
  pause:started) end kube-apiserver ;;
  resume:started) resume ;;
  stop:started) stop ;;
  stop:) ;;
  start:started) echo "already started: $state" >&2; exit 1 ;;
  pause: | resume:) echo "not started: $state" >&2; exit 1 ;;
  *) echo "usage: $0 start|pause|resume|stop" >&2; exit 2 ;;
esac
