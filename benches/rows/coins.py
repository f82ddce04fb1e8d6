"""Finding proofs, and `verify` beside CP-SAT."""

import json
import random
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from bench import Bench, Timing, total
from registry import cp_sat

Weighing = dict[str, Any]


def none_in_three(bench: Bench) -> Timing:
    timings = [bench.baron(f"prove {count} --weighings 3 -q") for count in range(20, 28)]
    return total(timings, " ".join({timing.output for timing in timings}))


def fill(bench: Bench) -> Timing:
    """Whether the bounds meet, from the emptiest n for each K up to a fill of 0.74."""
    timings, met = [], 0
    for weighings in range(5, 16):
        least, most = 3 ** (weighings - 1) + 1, 74 * 3**weighings // 100
        samples = 100 if weighings <= 9 else 10 if weighings <= 13 else 2
        for count in {least + (most - least) * step // (samples - 1) for step in range(samples)}:
            timings.append(bench.baron(f"bounds {count} -q"))
            met += timings[-1].output == str(weighings)
    return total(timings, f"{met} of {len(timings)} optimal")


def proof_of(bench: Bench, count: int) -> list[Weighing]:
    return list(json.loads(bench.answer(f"prove {count}"))["result"]["best"]["weighings"])


def balanced(count: int, weighings: int) -> list[Weighing]:
    """Dealt at random."""
    rng, dealt = random.Random(1), list[Weighing]()
    while len(dealt) < weighings:
        sides = {coin: rng.randint(-1, 1) for coin in range(1, count + 1)}
        left, right = ([coin for coin in sides if sides[coin] == side] for side in (1, -1))
        if sum(left) == sum(right):
            dealt.append({"left": left, "right": right, "balanced": True})
    return dealt


def verify(bench: Bench, count: int, weighings: list[Weighing], options: str = "-q") -> Timing:
    def written(weighing: Weighing) -> str:
        sign = "=" if weighing["balanced"] else "<"
        return sign.join("+".join(map(str, weighing[pan])) for pan in ("left", "right"))

    Path("weighings.txt").write_text("\n".join(map(written, weighings)))
    return bench.baron(f"verify {count} weighings.txt {options}", runs=51)


def solving_alone(bench: Bench, count: int, weighings: list[Weighing]) -> Timing:
    """As CP-SAT is timed: without starting the process or reading the input."""
    timings = [verify(bench, count, weighings, "--json") for _ in range(5)]
    answers = [json.loads(timing.output) for timing in timings]
    seconds = sorted(answer["stats"]["seconds"] for answer in answers)[len(answers) // 2]
    return replace(timings[0], seconds=seconds, output=answers[0]["value"])


def rows(bench: Bench) -> None:
    bench.slowest("`prove N`, the slowest of 1..60", "prove {} -q", range(1, 61))
    bench.row("`prove N --weighings 3`, all of 20..27", partial(none_in_three, bench))
    bench.quick("prove 76")
    bench.slowest("`prove N`, the slowest of 530..543", "prove {} -q", range(530, 544), long=True)
    bench.quick("prove 10^5")
    bench.quick("prove 10^6")
    bench.quick("prove 10^7", runs=1)
    bench.row("`bounds N`, all of a sample up to a fill of 0.74", partial(fill, bench), long=True)
    five = "`prove N --weighings 5`, the slowest of 82..181"
    bench.slowest(five, "prove {} --weighings 5 -q", range(82, 182))
    bench.quick("table 1..200", runs=1, long=True)
    bench.slowest(
        "`prove N --count`, the slowest of 1..19", "prove {} --count -q", range(1, 20), True
    )
    bench.row("`verify`, 1,000 coins", lambda: verify(bench, 1000, proof_of(bench, 1000)))
    dealt = balanced(30, 24)
    work = "`verify`, 24 balanced weighings of 30 coins"
    bench.row(work, partial(verify, bench, 30, dealt), cp_sat("coins", 30, dealt))
    for count in (19, 40, 60, 100):
        proof = proof_of(bench, count)
        for title, weighings in (("", proof), (", a weighing dropped", proof[:-1])):
            work, peer = (
                f"`verify`, {count} coins{title}",
                cp_sat("coins", count, weighings, long=count == 100),
            )
            bench.row(work, partial(verify, bench, count, weighings), peer)
            if count == 19:
                bench.row(
                    f"{work}, solving alone", partial(solving_alone, bench, count, weighings), peer
                )
