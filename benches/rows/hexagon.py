"""Counts beside Gecode and CP-SAT, and the local search over several seeds."""

from dataclasses import replace
from functools import partial

from bench import Bench, Peer, Timing
from registry import cp_sat, gecode

ORDER_4 = '4 --from 3 --given "14 33 30 34/39 6 24 20" --count'
SEEDS = 20


def gecode_count() -> Timing:
    timing = gecode("hexagon", "-a", "-D", "n=3")
    return replace(timing, output=str(timing.output.count("-" * 10)))


def unluckiest(bench: Bench, words: str) -> Timing:
    timings = (bench.baron(f"{words} --seed {seed} -q") for seed in range(SEEDS))
    return max(timings, key=lambda timing: timing.seconds)


def rows(bench: Bench) -> None:
    bench.quick("3 --count", Peer("Gecode", gecode_count), cp_sat("hexagon"), runs=201)
    bench.quick(ORDER_4)
    for words in [
        "5 --from 6",
        "6 --from 21",
        "7 --from 2",
        "8 --from -84",
        "10 --from -135",
        "14 --from -273",
        "20 --from -570",
    ]:
        bench.row(f"`{words}`, the slowest of {SEEDS} seeds", partial(unluckiest, bench, words))
