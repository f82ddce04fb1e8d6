#!/usr/bin/env bash
# Merges the shards into answer.txt and answer.json, or says what is missing. Exits as baron does.
set -euo pipefail
cd -- "$(dirname -- "$0")"
. ./puzzle.sh

# Whether an unfinished shard is of any use is for baron to say.
files=()
for ((shard = 1; shard <= shards; shard++)); do
    for file in "$store/$shard"/{finished,unfinished}.json; do
        if [ -f "$file" ]; then
            files+=("$file")
            break
        fi
    done
done
if [ "${#files[@]}" = 0 ]; then
    echo "error: cannot merge: every shard is missing" >&2
    exit 2
fi

draft=answer.$HOSTNAME.$$
trap 'rm -f "$draft"' EXIT
merge_into() {
    status=0
    "$baron" merge ${2:+"$2"} "${files[@]}" >"$draft" || status=$?
    case $status in
        0 | 1 | 3) mv "$draft" "$1" ;;
        *) exit "$status" ;;
    esac
}
merge_into answer.json --json
merge_into answer.txt "$style"
cat answer.txt
exit "$status"
