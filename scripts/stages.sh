# Runs the stages of ./dev side by side. Sourced.
# shellcheck shell=bash

stages=()

# start COMMAND...: runs it in the background, keeping what it prints for `finish`.
start() {
  [ -d "${stage_logs:-}" ] || stage_logs=$(mktemp -d)
  trap stop_stages EXIT
  # With job control on, the stage and all that it starts are one process group.
  set -m
  (
    TIMEFORMAT="$*: %0R s, with %0U + %0S s of CPU time"
    time "$@"
  ) </dev/null >"$stage_logs/${#stages[@]}" 2>&1 &
  set +m
  stages+=("$! $*")
}

# Waits for every stage that was started, prints each one's output whole, and fails if any did.
finish() {
  local index group name failed=
  for index in "${!stages[@]}"; do
    read -r group name <<<"${stages[index]}"
    say "Waiting for $name"
    wait "$group" || failed+=" $name;"
    cat "$stage_logs/$index"
  done
  stop_stages
  [ -z "$failed" ] || fail "failed:${failed%;}"
}

stop_stages() {
  local index
  for index in "${!stages[@]}"; do
    kill -- "-${stages[index]%% *}" 2>/dev/null || true
  done
  stages=()
  rm -rf "$stage_logs"
}
