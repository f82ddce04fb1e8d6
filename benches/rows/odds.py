"""Large games."""

from bench import Bench

GAMES = [
    "10001 10000 --bias 1/3",
    "10001 10000 --bias 0.51",
    "10001 10000 --bias 0.123456789",
    "100001 100000 --bias 1/3",
    "1000d6 1000d6",
    "1000000 1000000",
]


def rows(bench: Bench) -> None:
    for words in GAMES:
        bench.quick(words)
