#!/usr/bin/env bash
# submit.sh [OPTION...]: submits the shards that are neither finished nor in the queue, and a merge
# job that waits for them all. sbatch gets the options, such as --time=4:00:00, but for
# --array=1-8%2, which chooses the shards and how many of an array run at once.
set -euo pipefail
cd -P -- "$(dirname -- "$0")"
. ./puzzle.sh
mkdir -p logs

# The jobs of this folder are known by their names: NAME+OFFSET for an array, and NAME-merge.
name=baron-$(cksum <<<"$PWD/$store" | cut -d ' ' -f 1)

# In the name of a log, Slurm expands % even in the folder's part. A backslash turns that off.
case $PWD in
    *\\*) logs=${PWD//\\/\\\\}/logs array_log=shards.log ;;
    *) logs=${PWD//%/%%}/logs array_log=%A_%a.log ;;
esac

options=()
array=${SBATCH_ARRAY_INX:-}
unset SBATCH_ARRAY_INX
# The limit is on the solver's tables, and the process needs some more.
memory=${memory_limit:+--mem=$((((memory_limit - 1 >> 20) + 1) * 5 / 4 + 100))M}
if [ -n "${SBATCH_MEM_PER_NODE:-}${SBATCH_MEM_PER_CPU:-}${SBATCH_MEM_PER_GPU:-}" ]; then memory=; fi
while [ $# -gt 0 ]; do
    case $1 in
        -a | --array) array=${2:?$1 needs a value} && shift ;;
        --array=*) array=${1#*=} ;;
        -a*) array=${1#-a} ;;
        --mem | --mem=* | --mem-per-*) memory='' options+=("$1") ;;
        *) options+=("$1") ;;
    esac
    shift
done

chosen=()
ranges=${array%\%*}
throttle=${array#"$ranges"}
IFS=, read -ra parts <<<"${ranges:-1-$shards}"
for part in "${parts[@]}"; do
    if ! [[ $part =~ ^([1-9][0-9]{0,3})(-([1-9][0-9]{0,3})(:([1-9][0-9]{0,3}))?)?$ ]] ||
        ((first = BASH_REMATCH[1], last = ${BASH_REMATCH[3]:-first}, first > last || last > shards)); then
        echo "error: --array chooses among the shards 1 to $shards, as in --array=1-$shards%2" >&2
        exit 2
    fi
    for ((shard = first; shard <= last; shard += ${BASH_REMATCH[5]:-1})); do chosen[shard]=yes; done
done

submit() {
    local job
    job=$(sbatch --parsable --chdir="$PWD" ${options[@]+"${options[@]}"} "$@") || {
        echo "error: Slurm refused a job. Run submit.sh again for what is not yet submitted." >&2
        exit 2
    }
    echo "${job%%;*}"
}

# The queue is read before the files, so that a task which ends meanwhile is seen in one of them.
queue=$(squeue --user="$(id -u)" --array --noheader --format='%F %K %j')
queued=()
arrays=()
old_merges=()
while read -r job task job_name; do
    case $job_name in
        "$name"+*) queued[task + ${job_name#*+}]=yes arrays[job]=$job ;;
        "$name"-merge) old_merges+=("$job") ;;
    esac
done <<<"$queue"

# An array's indices stay below MaxArraySize, and max_array_tasks may limit their number.
width=$(scontrol show config | awk -v width=1000 '
    $1 == "MaxArraySize" && $3 - 1 < width { width = $3 - 1 }
    sub(/.*max_array_tasks=/, "") && $0 + 0 < width { width = $0 + 0 }
    END { print width }')
if [ "$width" -lt 1 ]; then
    echo "error: this cluster allows no job arrays" >&2
    exit 2
fi

finished=0
submitted=0
waiting=0
for ((offset = 0; offset < shards; offset += width)); do
    tasks=
    for ((task = 1; task <= width && offset + task <= shards; task++)); do
        if is_finished $((offset + task)); then
            finished=$((finished + 1))
        elif [ -n "${queued[offset + task]:-}" ]; then
            waiting=$((waiting + 1))
        elif [ -n "${chosen[offset + task]:-}" ]; then
            tasks+=,$task
            submitted=$((submitted + 1))
        fi
    done
    if [ -n "$tasks" ]; then
        job=$(submit ${memory:+"$memory"} --job-name="$name+$offset" --output="$logs/$array_log" \
            --array="${tasks#,}$throttle" array.sbatch "$offset")
        arrays[job]=$job
    fi
done
echo "Shards: $finished finished, $waiting already queued, $submitted submitted now."

if [ "${#old_merges[@]}" -gt 0 ]; then scancel --quiet "${old_merges[@]}"; fi

# With afterok, one failed task would leave the merge waiting for ever, even after a requeue. With
# afterany it waits for requeued tasks too, then runs, and names the shards that are missing.
dependency=
if [ "${#arrays[@]}" -gt 0 ]; then
    dependency=--dependency=afterany$(printf ':%s' "${arrays[@]}")
    echo "Arrays: ${arrays[*]}"
fi
job=$(submit --job-name="$name-merge" --output="$logs/merge.log" \
    ${dependency:+"$dependency"} merge.sbatch)
echo "Merge job: $job. It writes $PWD/answer.txt, or says in logs/merge.log what is missing."
