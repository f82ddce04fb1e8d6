"""Six rows beside Gecode and CP-SAT, and larger boards."""

from dataclasses import replace

from bench import Bench, Peer, Timing
from registry import cp_sat, gecode


def gecode_total() -> Timing:
    timing = gecode("place", "-D", "n=6;k=5")
    return replace(timing, output=timing.output.split()[0])


def rows(bench: Bench) -> None:
    bench.quick("6", Peer("Gecode", gecode_total), cp_sat("place", 6, 5), runs=51)
    bench.slowest("`N`, the slowest of 1..12", "{} -q", range(1, 13))
    bench.quick("64")
    for side in (8, 9, 10, 12):
        bench.quick(f"{side} --values 1..{side}")
    bench.quick("9 --count")
    bench.quick("10 --count")
