"""Fills fuzz/corpus from the book, the commands in the docs and the help, and the tests' files.

Usage: python3 fuzz/seed.py BARON
"""

import hashlib
import re
import shlex
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FAMILIES = "|".join(folder.name for folder in (ROOT / "families").iterdir())
COMMAND = re.compile(rf"baron ((?:{FAMILIES}) .*?)(?:  | [#>|]|`|\";?$|\"\)\]$|$)", re.MULTILINE)
# The library takes only a family's own options.
SHARED = re.compile(r" (-q|--json|--question|--(svg|html|seed|threads|\w+-limit|png|save) \S+)")
MOST_BYTES = 6000

Seed = tuple[list[str], bytes]


def from_book() -> Iterator[Seed]:
    for path in ROOT.glob("families/*/book.toml"):
        for entry in tomllib.loads(path.read_text(encoding="utf-8")).values():
            words = [path.parent.name, *entry.get("args", [])]
            text = entry.get("text", "").encode()
            yield [words[0], "@", *words[1:]] if text else words, text


def from_examples() -> Iterator[Seed]:
    for path in [*ROOT.glob("docs/*.md"), *ROOT.glob("families/*/src/**/*.rs")]:
        for line in COMMAND.findall(path.read_text(encoding="utf-8").replace('\\"', "'")):
            if line.count("'") % 2 == line.count('"') % 2 == 0:
                yield shlex.split(SHARED.sub("", line)), b""


def from_samples() -> Iterator[Seed]:
    folder = ROOT / "tests/input/samples"
    for row in (folder / "index.tsv").read_text(encoding="utf-8").splitlines():
        name, line, _ = row.split("\t")
        words = line.replace("FILE", "@" + Path(name).suffix).split()
        yield words, (folder / name).read_bytes()


def answer(baron: str, words: list[str], text: bytes, limit: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for word in words:
            if word.startswith("@"):
                Path(folder, word).write_bytes(text)
        command = [baron, *words, "--json", "--time-limit", limit]
        done = subprocess.run(command, cwd=folder, input=b"", capture_output=True, check=False)
    return done.stdout.rstrip().rpartition(b"\n")[2]


def keep(target: str, seed: bytes) -> None:
    folder = ROOT / "fuzz/corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    if 0 < len(seed) <= MOST_BYTES:
        (folder / hashlib.sha256(seed).hexdigest()[:16]).write_bytes(seed)


def main() -> None:
    baron = str(Path(sys.argv[1]).resolve())
    for words, text in [*from_book(), *from_examples(), *from_samples()]:
        keep("read", "\t".join(words).encode() + b"\n" + text)
        # An answer that gave up has a shape of its own.
        for limit in ["100ms", "0s"]:
            keep("check", answer(baron, words, text, limit))
    for path in ROOT.glob("tests/fixtures/*.jsonl"):
        for line in path.read_bytes().splitlines():
            keep("check", line)


if __name__ == "__main__":
    main()
