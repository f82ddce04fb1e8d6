#!/usr/bin/env bash
# run.sh [OPTION...]: runs the unfinished jobs of jobs.txt with GNU parallel, which gets the
# options, such as --sshlogin HOST. Then it merges the shards.
set -euo pipefail
caller=$PWD
cd -- "$(dirname -- "$0")"
. ./puzzle.sh

# A shard uses every core of its machine. A second SIGTERM would not let it save.
options=(--jobs 1 --term-seq "TERM,20000,KILL,25")
remote=
previous=
for option; do
    case $previous in
        --slf | --sshloginfile) if [ -f "$caller/$option" ]; then option=$caller/$option; fi ;;
    esac
    case $option in
        --slf=* | --sshloginfile=*)
            if [ -f "$caller/${option#*=}" ]; then option=--slf=$caller/${option#*=}; fi
            ;;
    esac
    case $option in -S* | --sshlogin* | --slf*) remote=yes ;; esac
    options+=("$option")
    previous=$option
done

if [ -n "$remote" ]; then
    # Other machines work in a folder of their home. It has a plain name, since parallel does not
    # quote that safely. This machine goes to the same name, which here leads back to this folder.
    workdir=baron-$store
    if [ ! -L "$workdir" ]; then
        ln -s . "$workdir"
        trap 'rm -f "$workdir"' EXIT
    fi
    options+=(--workdir "$workdir" --basefile puzzle.sh --basefile shard.sh)
    # A shard's folder travels with it, checkpoint and all, and no file replaces a newer one.
    options+=(--rsync-opts -rlDzRtu)
    options+=(--transferfile "$store/{=s/.* //=}" --return "$store/{=s/.* //=}")
    if [ -d inputs ]; then options+=(--basefile inputs); fi
fi

jobs=()
while read -r job; do
    if ! is_finished "${job##* }"; then
        mkdir -p "$store/${job##* }"
        jobs+=("$job")
    fi
done <jobs.txt

echo "Shards to run: ${#jobs[@]} of $shards." >&2
trap 'echo "Stopped. Run run.sh again to go on." >&2; exit 3' INT
if [ "${#jobs[@]}" -gt 0 ]; then
    # Codes up to 101 count the jobs that failed, which the merge names.
    printf '%s\n' "${jobs[@]}" | parallel "${options[@]}" || [ $? -le 101 ] || exit 2
fi
bash merge.sh
