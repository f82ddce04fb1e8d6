"""The arithmetic of two jugs, and the search for more."""

from bench import Bench


def rows(bench: Bench) -> None:
    bench.quick("10^18 999999999989 --want 12345")
    bench.quick("360 181 127 53 --closed --want 120,120,120,0")
    bench.quick("2000003 1000003 999983 --closed --want 500000")
    bench.quick("1009 2003 3001 --reach", runs=1)
    bench.quick("101 211 307 401 --reach", runs=1)
