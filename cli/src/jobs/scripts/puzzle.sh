# shellcheck shell=bash disable=SC2034
# What the scripts beside this file solve. `baron jobs` writes all of them anew each time.

declare family puzzle seed shards store threads memory_limit time_limit_ms checkpoint_every style
#{settings}

# The baron that wrote this, unless $BARON names another or this machine has it elsewhere.
if [ -n "${BARON:-}" ]; then
    baron=$BARON
elif [ ! -x "$baron" ]; then
    baron=baron
fi

# A shard is one line, so one that was cut off has no line end.
is_finished() {
    [ -f "$store/$1/finished.json" ] && read -r _ <"$store/$1/finished.json"
}
