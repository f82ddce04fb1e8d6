"""`baron check` beside the solver, on hard answers to every question of every family.

The target: what is found in two CPU-seconds is confirmed within the default ten seconds.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from bench import Bench, Peer, Timing

from rows.crypt import LONG_SUMS, SHIPPED_LIST
from rows.hexagon import ORDER_4

ANSWERS = f"""
billiards regular 40
billiards regular 51 --length
billiards regular 30 --equal --all
billiards polygon 0,0 9,1 14,5 15,11 12,17 6,19 0,16 -3,11 -4,7 -3,3
billiards polyhedron 1,0,0 -1,0,0 0,1,0 0,-1,0 0,0,1 0,0,-1
billiards polyhedron 0,0,0 4,0,0 6,3,0 4,6,0 0,6,0 -2,3,0 2,3,5 2,3,-4
billiards box 1 2 3 4 5
billiards box 1 2 3 4 5 6 7 8 9
billiards polygon 0,0 14,0 5,12 --shoot 3,0 2,7 --bounces 3000
billiards circle --shoot 1,0 -3,1 --bounces 2000
blocks tzer
blocks climb-12
blocks climb-12 --count
blocks tzer --positions
blocks tzer --hardest
blocks super-century --count
blocks tzer --make
blocks ane-rouge --make --turn --top 5
blocks --rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM --hardest
chain 10^1999
chain --cuts 6000
change 10000 --coins 1..10000
change 10^18 --coins 1..100
change 10^1000
change 10^30 --coins 7,101,1009,10007,50021
change 500 --all
change 10^18 --coins 1,9973,70001,100003 --fewest
change 10^12 --coins 900001,1414213,1732051,2236067 --fewest
change --coins 10000019,14142131,17320511,22360679 --frobenius
chess --most --size 26
chess --most --count --size 11
chess --fewest --size 26
chess --fewest --count
chess --fewest --pieces QQQQQQQQ
chess --most --pieces QQQRRRBBN --count
chess --most --size 6 --pieces NNNNNNNNN --all
chess --position 8/8/8/8/3Q4/8/8/8
clock --hands 1,100000
clock --closest --hands 1,1000,1000000
clock --hands 1,300 --swaps
coins prove 20
coins prove 27 --weighings 3
coins prove 18 --count
coins prove 9 --count
coins prove 7 --all
coins prove 5e6
coins prove 10^6 --any-coin
coins bounds 170
coins table 15..22
coins verify 60 weighings.txt
crypt {LONG_SUMS[0]} --base 16 --count
crypt {LONG_SUMS[1]} --base 16 --count
crypt SEND+MORE=MONEY --base 36 --count
crypt ABCDE+FGHIJ=KLMNO --base 16 --count
crypt ABC*DEF=GHIJKL --base 14 --count
crypt ABCD*EFGH=........ --count
crypt berwick
crypt schuh
crypt lonely-eight
crypt words.txt --make --count
fold 40
fold 46
fold 45 --blank
fold 55 --symmetric
fold 19 --meanders
fold 23 --meanders
fold 14 --all
fold 2x14
fold 2x15
fold 3x10
fold 5x5
fold 4x7
fold 5x6
fold 6x6
fold 2x3x6
fold 3x3x4
fold 2x2x2x2x2x2
fold 4 --order 1,3,2,4
hexagon {ORDER_4}
hexagon 4 --from 3 --given "14 33 30 34/39 6 24" --count
hexagon 3 --from -9 --all
hexagon 7 --from 2
jugs 10^18 999999999989 --want 12345
jugs 2000003 1000003 999983 --closed --want 500000
jugs 503 1009 1511 --reach
jugs 307 601 1009 --want 150,300,1009 --count
jugs 11 17 29 43 61 --want 1,2,3,4,61
maze 5000x5000 --make --loops 100000 --seed 1
maze 3000x3000 --make --loops 900000 --count --seed 1
maze 2000x2000 --make --loops 900000 --diagonal --seed 1
mobius 1e-90
odds 10000d6 10000d6
odds 3000d100 9000d30
odds 100001 100000 --bias 1/3
odds 200000 150000
odds 30001 30000 --bias 0.123456789
place 10 --count
place 9 --values 1..9
place 10 --values 1..10
place 9 --values 1..8 --count
place 8 --values 1,2,4,8,16,32,64 --count
place 7 --all
socks 10^1999 10^1999 10^1998 --pairs 10^1998
socks 10^1999 10^1999 10^1998 --alike 10^1999
tiles 10x10.txt --quick
tiles 4x4.txt
tiles 4x4.txt --count
tiles 3x6.txt
tiles 8x2.txt
tiles 50x50 --positions
tiles 100x100 --make --seed 1
words --size 7 --count
words --size 8
words --size 4 --double --count
words --size 5x3 --double --count
words --size 4 --dim 3 --count
words --size 6 --distinct --count
words CIRCLE --all
""".strip().splitlines()


def prepare(bench: Bench) -> None:
    """The files that the answers name."""
    entries = SHIPPED_LIST.read_text(encoding="utf-8").split()
    words = [word for word in entries if 4 <= len(word) <= 7 and word.isascii()]
    Path("words.txt").write_text("\n".join(random.Random(2).sample(words, 200)))
    proof = bench.baron("table 60..60 --proofs", verb="coins").output
    Path("weighings.txt").write_text("\n".join(proof.splitlines()[1:]))
    Path("4x4.txt").write_text("11 4 13 5/8 2 14 10/12 15 0 9/6 3 1 7")
    for size in ["3x6", "8x2", "10x10"]:
        Path(f"{size}.txt").write_text(
            bench.baron(f"{size} --make --seed 1 -q", verb="tiles").output
        )


def rows(bench: Bench) -> None:
    prepare(bench)
    for answer in ANSWERS:
        family, words = answer.split(maxsplit=1)
        # On one thread, so that its seconds are CPU-seconds.
        solved = cache(partial(bench.baron, f"{words} --json --threads 1", verb=family))
        solver = Peer("the solver", partial(expecting_confirmation, solved))
        bench.row(f"`{answer[:60]}`", partial(checking, bench, solved), solver)


def expecting_confirmation(solved: Callable[[], Timing]) -> Timing:
    return replace(solved(), output="confirmed")


def checking(bench: Bench, solved: Callable[[], Timing]) -> Timing:
    Path("answer.json").write_text(solved().output)
    timing = bench.baron("answer.json -q --time-limit 10m")
    return replace(timing, output=" ".join(set(timing.output.split())))
