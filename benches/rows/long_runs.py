"""What shards and checkpoints cost beside one plain run, all on one thread."""

import shlex
from pathlib import Path

from bench import ROOT, Bench, Peer, Timing, figure, timed, total

SHARDS = 64
HEXAGON = 'hexagon 4 --from 3 --given "14 33 30 34/39 6" --count'


def baron(bench: Bench, words: str, runs: int = 1) -> Timing:
    return timed([bench.options.baron, *shlex.split(words), "--threads", 1], runs)


def in_shards(bench: Bench, words: str) -> Peer:
    def time() -> Timing:
        parts = range(1, SHARDS + 1)
        shards = [baron(bench, f"{words} --shard {part}/{SHARDS} --json") for part in parts]
        Path("shards").write_text("\n".join(shard.output for shard in shards))
        summed = total(shards, baron(bench, "merge shards -q").output)
        largest = max(shard.seconds for shard in shards) * SHARDS / summed.seconds
        peer.name += f", the largest {figure(largest)} × the mean"
        return summed

    peer = Peer(f"{SHARDS} shards", time)
    return peer


def saving(bench: Bench, words: str) -> Peer:
    def time() -> Timing:
        Path("saved").unlink(missing_ok=True)
        return baron(bench, f"{words} -q --checkpoint saved --checkpoint-every 1s")

    return Peer("saving every second", time)


def row(bench: Bench, words: str, with_saving: bool = False, long: bool = False) -> None:
    peers = [*([saving(bench, words)] if with_saving else []), in_shards(bench, words)]
    bench.row(f"`{words}`", lambda: baron(bench, f"{words} -q"), *peers, long=long)


def rows(bench: Bench) -> None:
    listed = (ROOT / "core" / "data" / "scowl-70-v1.txt").read_text().split()
    Path("200-words.txt").write_text("\n".join([word for word in listed if len(word) == 5][:200]))
    row(bench, "fold 6x6")
    row(bench, "fold 2x16", with_saving=True)
    row(bench, "fold 46", with_saving=True)
    row(bench, "fold 22 --meanders", long=True)
    row(bench, "words --double --size 4x4 --count")
    row(bench, HEXAGON, long=True)
    row(bench, "crypt 200-words.txt --make --count")
    row(bench, "blocks tzer --make")
    row(bench, "blocks maxi-ma --make --turn", long=True)
    row(bench, "coins table 1..170", long=True)
