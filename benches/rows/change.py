"""Large amounts and large coins."""

from bench import Bench

PUZZLES = [
    "10^18",
    "10^1000",
    "10^18 --coins 1,2,5,10,20,50,100,200",
    "10^18 --coins 1..100",
    "10^18 --coins 1,9973,70001,100003 --fewest",
    "--coins 1000003,1414213,1732051,2236067 --frobenius",
    "--coins 100000007,141421356,173205080 --frobenius",
    "10^12 --coins 1,10^8,999999937 --fewest",
    "10^12 --coins 1000003,1414213,1732051",
]


def rows(bench: Bench) -> None:
    for words in PUZZLES:
        bench.quick(words)
