"""The Python package, beside what its users would otherwise pick. It builds the wheel."""

import json
from functools import cache, partial
from pathlib import Path

from bench import ROOT, Bench, Peer, Timing, timed
from registry import PEERS, install, python_with

PACKAGES = [
    "icepool==2.1.3",
    "sympy==1.14.0",
    "networkx==3.6.1",
    "scipy==1.17.1",
    "slidingpuzzle==0.0.28",
]
WORK = [
    ("10d6 against 10d6", "dice 10", "icepool"),
    ("200d6 against 200d6", "dice 200", "icepool"),
    ("the partitions of 100", "partitions 100", "sympy"),
    ("the partitions of 10,000", "partitions 10000", "sympy"),
    ("a route through a graph of 90,000 nodes", "graph 300", "networkx"),
    ("a route through an array of 1,000 by 1,000", "array 1000", "scipy"),
    ("the hardest 3×3 tile board", "tiles 3", "slidingpuzzle"),
]


@cache
def python() -> Path:
    found = python_with(PACKAGES[0])
    install("the peers", found, "-m", "pip", "install", "--quiet", *PACKAGES, ROOT)
    return found


def time(work: str, side: int) -> Timing:
    process = timed([python(), PEERS / "in_python.py", work, side])
    value, seconds = json.loads(process.output)
    return Timing(seconds, process.bytes, value)


def rows(bench: Bench) -> None:
    for title, work, peer in WORK:
        bench.row(title, partial(time, work, 0), Peer(peer, partial(time, work, 1)))
