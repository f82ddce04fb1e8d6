#!/usr/bin/env bash
# shard.sh I: works on shard I, from its checkpoint, unless it is finished. Exits as baron does.
set -euo pipefail
cd -- "$(dirname -- "$0")"
. ./puzzle.sh

shard=${1:?give the number of a shard}
if is_finished "$shard"; then exit 0; fi
here=$store/$shard
mkdir -p "$here"

# The engine may know better than puzzle.sh what this run has.
threads=${BARON_THREADS:-$threads}
memory_limit=${BARON_MEMORY_LIMIT:-$memory_limit}
time_limit_ms=${BARON_TIME_LIMIT_MS:-$time_limit_ms}

output=$here/output.$HOSTNAME.$$
status=0
# Signals reach baron too, which needs a moment to save.
trap : HUP INT TERM
"$baron" "$family" --shard="$shard/$shards" --checkpoint="$here/checkpoint" --seed="$seed" \
    ${checkpoint_every:+"--checkpoint-every=$checkpoint_every"} \
    ${threads:+"--threads=$threads"} \
    ${memory_limit:+"--memory-limit=$memory_limit"} \
    ${time_limit_ms:+"--time-limit=${time_limit_ms}ms"} \
    --json "${puzzle[@]}" >"$output" || status=$?

if [ "$status" = 0 ]; then
    mv "$output" "$here/finished.json"
    rm -f "$here/unfinished.json" "$here"/output.*
elif [ "$status" = 3 ] && [ -s "$output" ]; then
    mv "$output" "$here/unfinished.json"
    echo "Shard $shard of $shards stopped before its end." >&2
else
    rm -f "$output"
    echo "Shard $shard of $shards failed with exit code $status." >&2
fi
exit "$status"
