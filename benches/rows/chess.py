"""Bezzel's problem and its opposite beside CP-SAT, larger ones, and like pieces."""

from bench import Bench
from registry import cp_sat


def rows(bench: Bench) -> None:
    for goal in ("most", "fewest"):
        bench.quick(f"--{goal}", cp_sat("chess", goal, "KQRRBBNN", long=True), runs=11)
        for more in ("--count", "--size 26", "--pieces QQQQQQQQ"):
            bench.quick(f"--{goal} {more}")
    for goal, pieces in [("most", "R" * 16), ("most", "Q" * 16), ("fewest", "N" * 12)]:
        bench.quick(f"--{goal} --pieces {pieces}", cp_sat("chess", goal, pieces))
    bench.quick(f"--fewest --pieces {'Q' * 16}", runs=1)
