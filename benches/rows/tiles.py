"""Korf's hundred beside slidy, hard boards, and `--quick`. Every run builds its own tables."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench import Bench, Peer, Timing, timed, total
from registry import slidy

FARTHEST_4X4 = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
A_5X5 = "10 3 24 12 0/7 8 11 14 21/22 23 2 1 9/17 18 6 20 4/13 15 5 19 16"
DEALS = 5


def blank_first(cells: int) -> str:
    return f"--goal {','.join(map(str, range(cells)))}"


def korf(bench: Bench) -> Timing:
    timing = bench.baron(f"--each {bench.data('korf100.txt')} {blank_first(16)} -q", runs=5)
    return replace(timing, output=str(sum(map(int, timing.output.split()))))


def korf_by_slidy(bench: Bench) -> Timing:
    """Two processes take every other board."""
    boards = []
    for line in bench.data("korf100.txt").read_text().splitlines():
        # Half a turn and renumbering take Korf's goal to the usual one.
        tiles = [str(-int(tile) % 16) for tile in reversed(line.split())]
        boards.append("/".join(" ".join(tiles[at : at + 4]) for at in range(0, 16, 4)) + "\n")
    Path("even").write_text("".join(boards[::2]))
    Path("odd").write_text("".join(boards[1::2]))
    both = '"$0" solve --verbose <even >solved & "$0" solve --verbose <odd; wait; cat solved'
    timing = timed(["sh", "-c", both, bench.options.slidy or slidy()])
    return replace(timing, output=str(sum(map(int, re.findall(r"(\d+) moves", timing.output)))))


def deals(bench: Bench, options: str) -> Timing:
    Path("deals.txt").write_text("".join(f"4 --make --seed {seed}\n" for seed in range(10_000)))
    boards = bench.baron("--each deals.txt -q").output
    Path("boards.txt").write_text(boards)
    timing = bench.baron(f"--each boards.txt -q {options}")
    return replace(timing, output=str(sum(map(int, timing.output.split()))))


def quick(bench: Bench, side: int) -> Timing:
    timings = []
    for seed in range(1, DEALS + 1):
        Path("board.txt").write_text(bench.baron(f"{side} --make --seed {seed} -q").output)
        timings.append(bench.baron("board.txt --quick -q"))
    summed = total(timings, str(round(sum(int(timing.output) for timing in timings) / DEALS)))
    return replace(summed, seconds=summed.seconds / DEALS)


def rows(bench: Bench) -> None:
    bench.row("Korf's hundred", partial(korf, bench), Peer("slidy", partial(korf_by_slidy, bench)))
    bench.row("a farthest 4×4 board", partial(bench.baron, f'"{FARTHEST_4X4}" -q'))
    bench.row("an easy 5×5 board", partial(bench.baron, f'"{A_5X5}" {blank_first(25)} -q'))
    for options in ["--threads 1", "--threads 1 --memory-limit 100M"]:
        bench.row(f"10,000 deals of 4×4, `{options}`", partial(deals, bench, options), long=True)
    for side in (4, 5, 10, 50):
        bench.row(
            f"`--quick`, the mean of {DEALS} deals of {side}×{side}", partial(quick, bench, side)
        )
