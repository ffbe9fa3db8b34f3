#!/usr/bin/env bash
# Times the workbench from its start to its first picture on the screen, with a warm cache.
# Usage: ./dev bench-start [ARGS]
set -euo pipefail
export LC_NUMERIC=C QT_LOGGING_RULES=lampwork.start.info=true QT_FORCE_STDERR_LOGGING=1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data

# Prints the seconds by the clock, and those of the CPU that the window and its worker have used.
time_start() {
    local began=$EPOCHREALTIME log window ended pid stats=()
    exec {log}< <(XDG_STATE_HOME=$(mktemp -d -p "$work") exec "$@" 2>&1)
    window=$!
    if ! timeout 120 grep -q 'first picture' <&"$log"; then
        kill "$window"
        echo "No picture came." >&2
        return 1
    fi
    ended=$EPOCHREALTIME
    for pid in "$window" $(pgrep -P "$window"); do stats+=("/proc/$pid/stat"); done
    awk -v began="$began" -v ended="$ended" -v rate="$(getconf CLK_TCK)" '{ ticks += $14 + $15 + $16 + $17 }
        END { printf "%.2f s, %.2f s of CPU\n", ended - began, ticks / rate }' "${stats[@]}"
    kill "$window"
    wait "$window" || true
}

cold=$(time_start "$@")
echo "cold:   $cold"
for _ in $(seq 9); do time_start "$@"; done | sort -n | sed -n '1s/^/best:   /p; 5s/^/median: /p'
