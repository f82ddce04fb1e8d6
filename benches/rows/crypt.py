"""Ordinary and long sums beside CP-SAT, drawn layouts, and composing."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench import ROOT, Bench, Peer, Timing
from registry import cp_sat

SHIPPED_LIST = ROOT / "core" / "data" / "scowl-70-v1.txt"
LONG_SUMS = [
    (
        "LETS+ALSO+REMEMBER+THE+GOLDEN+AGE+OF+OLD+FILMS+AS+THE+FANTASTIC+BOGART+AND+THE+FANTASTIC"
        "+BERGMAN+AND+THAT+DEAR+OLD+SAM+STARRED+IN+ONE+OF+THE+MOST+MEMORABLE+ACTION+FILMS+CALLED"
        "=CASABLANCA"
    ),
    (
        "GGNESGYBGBBNTA+YGSNRYIAUUBISP+PTUYRCRTALRGYT+NNISHEICYELUHL+ETTGACRGLRUYLP+BRUPONTGYSRGAR"
        "=CELPCPCBYLSONCU"
    ),
]


def deal_sum(words: list[str], rng: random.Random) -> str:
    """Two to four words and a total of about their length, with ten letters at the most."""
    while True:
        total, size = rng.choice(words), rng.choice([2, 2, 3, 4])
        terms: list[str] = []
        for word in rng.choices(words, k=300):
            if 0 <= len(total) - len(word) <= 2 and len(set(word + total + "".join(terms))) <= 10:
                terms.append(word)
            if len(terms) == size:
                return f"{'+'.join(terms)}={total}"


def ordinary_sums(bench: Bench, words: list[str]) -> Timing:
    """Lists all solutions of 1,000 sums that have from 1 to 10. The output is their counts."""
    rng = random.Random(1)
    dealt = [deal_sum(words, rng) for _ in range(6000)]
    Path("sums.txt").write_text("\n".join(dealt))
    counts = bench.baron("--each sums.txt --count -q").output.split()
    sums = [(puzzle, count) for puzzle, count in zip(dealt, counts) if 1 <= int(count) <= 10][:1000]
    Path("sums.txt").write_text("\n".join(puzzle for puzzle, _ in sums))
    timing = bench.baron("--each sums.txt --all -q", runs=11)
    return replace(timing, output="\n".join(count for _, count in sums))


def composed(bench: Bench, words: list[str]) -> Timing:
    Path("words.txt").write_text("\n".join(random.Random(1).sample(words, 300)))
    return bench.baron("words.txt --make --count -q")


def rows(bench: Bench) -> None:
    entries = SHIPPED_LIST.read_text(encoding="utf-8").split()
    words = [word for word in entries if 4 <= len(word) <= 7 and word.isascii()]
    # Carries are CP-SAT's faster model for the ordinary sums, and its slower one for the long sum.
    peer = Peer(
        "CP-SAT", lambda: cp_sat("crypt", Path("sums.txt").read_text().split(), 10, True).time()
    )
    bench.row("1,000 sums, `--each --all`", partial(ordinary_sums, bench, words), peer)
    first, second = (partial(bench.baron, f"{long} --base 16 --count -q", 5) for long in LONG_SUMS)
    peer = cp_sat("crypt", LONG_SUMS[:1], 16, False, long=True)
    bench.row("32 words that make CASABLANCA in base 16, `--count`", first, peer)
    bench.row("six words of 14 letters in base 16, `--count`", second)
    for puzzle in [
        "A+B+C+D+E+F=G+H+I+J+K+L --base 16",
        "ABCDE+FGHIJ=KLMNO --base 16",
        "....*....=........",
        "AB......+CD......=EF...... --dots-differ",
    ]:
        bench.quick(f"{puzzle} --count")
    for name in ["berwick", "lonely-eight", "schuh"]:
        bench.quick(name, runs=11)
    bench.row("`--make --count` on 300 words", partial(composed, bench, words))
