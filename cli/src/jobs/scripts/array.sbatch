#!/usr/bin/env bash
# One shard for each task. submit.sh submits this with the shards that are still to do, and with
# one argument: what to add to a task's index to get its shard.
#{directives}
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --output=logs/%A_%a.log
#SBATCH --open-mode=append
set -euo pipefail
. ./puzzle.sh

# A shard that gets nowhere must not use up the account.
most_restarts=100
most_kills=3

shard=$((${SLURM_ARRAY_TASK_ID:?submit this with submit.sh} + ${1:-0}))
restarts=${SLURM_RESTART_COUNT:-0}
export BARON_THREADS=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
echo "Shard $shard of $shards, on $HOSTNAME with $BARON_THREADS threads, at $(date)," \
    "after $restarts restarts."

mkdir -p "$store/$shard"
history=$store/$shard/restarts
seconds_spent=0
kills=0
if [ "$restarts" = 0 ]; then rm -f "$history"; fi
if [ -s "$history" ]; then read -r seconds_spent kills <"$history"; fi

megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * BARON_THREADS))}
megabytes=$((megabytes * 4 / 5))
if [ "$megabytes" -gt 0 ] && (((${memory_limit:-1 << 62}) >> 20 > megabytes)); then
    export BARON_MEMORY_LIMIT=${megabytes}MiB
fi
if [ -n "$time_limit_ms" ]; then
    left=$((time_limit_ms - seconds_spent * 1000))
    export BARON_TIME_LIMIT_MS=$((left > 0 ? left : 0))
fi

# The warning of the time limit reaches this shell alone, which passes it on to the shard's process
# group. A SIGTERM from Slurm reaches every process, and means that Slurm decides what comes next.
stopped_by=
set -m
bash shard.sh "$shard" &
worker=$!
set +m
trap 'stopped_by=${stopped_by:-warning}; kill -TERM -- "-$worker" || true' USR1
trap 'stopped_by=slurm' TERM

# A signal ends a wait early.
while kill -0 "$worker" 2>/dev/null; do wait "$worker" || true; done
status=0
wait "$worker" || status=$?

if [ "$status" = 0 ] || [ "$stopped_by" = slurm ]; then
    exit "$status"
elif [ "$stopped_by" = warning ]; then
    echo "The time is nearly up."
elif [ "$status" -gt 128 ] && [ "$kills" -lt "$most_kills" ]; then
    echo "The shard was killed by signal $((status - 128))."
    kills=$((kills + 1))
else
    exit "$status"
fi

if [ "$restarts" -ge "$most_restarts" ]; then
    echo "It has restarted $restarts times. Run submit.sh to go on."
    exit "$status"
fi
echo "$((seconds_spent + SECONDS)) $kills" >"$history"
echo "Requeueing it."
# Not $SLURM_JOB_ID, which for one of the tasks is the number of the whole array.
scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
exit "$status"
