"""Strips and maps beside their peers, and how the work grows."""

from bench import PROGRAMS, Bench, Peer, timed
from registry import MAPFOLDING, python_with

# mapFolding asks oeis.org for terms when it is imported, so its one download is turned off first.
OFFLINE = """import warnings, mapFolding.kitFilesystem as files
warnings.simplefilter("ignore")
files.getCacheOrURL = lambda *_: ""
from mapFolding.basecamp import countFolds, countMeanders
"""


def mapfolding(bench: Bench, count: str, long: bool = False) -> Peer:
    script = f"{OFFLINE}print({count})"
    return Peer(
        "mapFolding",
        lambda: timed([python_with(MAPFOLDING, bench.options.python313), "-c", script]),
        long,
    )


def strip_peers(bench: Bench, stamps: int) -> list[Peer]:
    count = f'{stamps} * countMeanders("semi", {stamps}, "pruneNumPy").totalMeanders'
    plain = Peer("a plain matrix", lambda: timed([PROGRAMS / "fold-peer", stamps]))
    return [plain, mapfolding(bench, count)]


def sym_fold(bench: Bench, side: int) -> Peer:
    return Peer("sym_fold", lambda: timed([bench.given("sym-fold"), side]))


def rows(bench: Bench) -> None:
    for stamps in (32, 36):
        bench.quick(str(stamps), *strip_peers(bench, stamps), runs=9)
    bench.quick(
        "5x5", sym_fold(bench, 5), mapfolding(bench, 'countFolds((5, 5), "theorem2Numba")'), runs=9
    )
    bench.quick("6x6", sym_fold(bench, 6))
    bench.quick("2x14", mapfolding(bench, 'countFolds((2, 14), "theorem2Numba")'))
    for words in [
        "40",
        "44",
        "45",
        "48",
        "20 --meanders",
        "24 --meanders",
        "2x15",
        "3x10",
        "2 --dim 7",
    ]:
        bench.quick(words, runs=1)
    for words in ["50", "52", "25 --meanders", "2x16", "3x11", "2 --dim 8"]:
        bench.quick(words, runs=1, long=True)
