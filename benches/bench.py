"""What every benchmark shares: timing a process, and printing a row or why it is left out."""

import argparse
import json
import re
import shlex
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "target" / "benches"
PROGRAMS = TOOLS / "release"
HEADINGS = ["work", "value", "time", "memory", "peer", "its time", "its memory", "ratio"]


class LeftOut(Exception):
    """Why a row, or its peer, cannot be timed in this run."""


@dataclass
class Timing:
    seconds: float
    bytes: int
    output: str
    finished: bool = True


@dataclass
class Peer:
    name: str
    time: Callable[[], Timing]
    """Its output is held against baron's."""
    long: bool = False


def timed(command: Sequence[object], runs: int = 1) -> Timing:
    """The median wall time of a command, with its peak memory and its output."""
    words = [str(word) for word in [PROGRAMS / "stopwatch", runs, "output", *command]]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{shlex.join(words[3:])[:200]} failed:\n{done.stderr}")
    seconds, peak = done.stdout.split()
    return Timing(float(seconds), int(peak), Path("output").read_text().strip())


def total(timings: Sequence[Timing], output: str) -> Timing:
    seconds = sum(timing.seconds for timing in timings)
    return Timing(seconds, max(timing.bytes for timing in timings), output)


def figure(number: float) -> str:
    """Two significant digits: the machine's noise is larger than a third."""
    return f"{float(f'{number:.2g}'):,g}"


def cells(timing: Timing) -> list[str]:
    seconds = timing.seconds
    time = f"{figure(seconds * 1000)} ms" if seconds < 0.1 else f"{figure(seconds)} s"
    return [time if timing.finished else f"over {time}", f"{timing.bytes / 1e6:,.0f} MB"]


def print_row(row: Sequence[str]) -> None:
    print("| " + " | ".join(row) + " |", flush=True)


@dataclass
class Bench:
    """One family's table. The current folder is a temporary one."""

    family: str
    options: argparse.Namespace
    left_out: list[str] = field(default_factory=list)

    def baron(self, words: str, runs: int = 1, verb: str | None = None) -> Timing:
        return timed([self.options.baron, verb or self.family, *shlex.split(words)], runs)

    def answer(self, words: str) -> str:
        """A run that only prepares the work."""
        return self.baron(f"{words} --json").output

    def data(self, name: str) -> Path:
        """A file of the --data folder, linked into the current one."""
        found = self.options.data and next(self.options.data.rglob(name), None)
        if not found:
            raise LeftOut(f"it needs {name} under --data")
        Path(name).unlink(missing_ok=True)
        Path(name).symlink_to(found)
        return Path(name)

    def given(self, option: str) -> Path:
        """A peer that the user has built."""
        path: Path | None = getattr(self.options, option.replace("-", "_"))
        if not path:
            raise LeftOut(f"it needs --{option}")
        return path

    def quick(self, words: str, *peers: Peer, runs: int = 3, long: bool = False) -> None:
        """The row of one command."""
        self.row(f"`{words}`", lambda: self.baron(f"{words} -q", runs), *peers, long=long)

    def slowest(self, work: str, words: str, sizes: range, long: bool = False) -> None:
        """The row of the size that takes longest in place of the braces in `words`."""

        def time() -> Timing:
            timings = {size: self.baron(words.format(size)) for size in sizes}
            size = max(sizes, key=lambda size: timings[size].seconds)
            return replace(timings[size], output=f"{timings[size].output}, at {size}")

        self.row(work, time, long=long)

    def row(self, work: str, time: Callable[[], Timing], *peers: Peer, long: bool = False) -> None:
        if not re.search(self.options.rows, work) or not (ours := self.attempt(work, time, long)):
            return
        value = ours.output if len(ours.output) <= 20 and "\n" not in ours.output else ""
        own, is_shown = [work, value, *cells(ours)], False
        for peer in peers:
            if theirs := self.attempt(f"{peer.name} on {work}", peer.time, peer.long):
                if theirs.finished and theirs.output != ours.output:
                    differing = json.dumps([ours.output[:200], theirs.output[:200]])
                    raise SystemExit(f"{work}: baron and {peer.name} differ: {differing}")
                ratio = ("" if theirs.finished else "over ") + figure(theirs.seconds / ours.seconds)
                print_row([*own, peer.name, *cells(theirs), ratio])
                own, is_shown = [""] * len(own), True
        if not is_shown:
            print_row(own + [""] * (len(HEADINGS) - len(own)))

    def attempt(self, work: str, time: Callable[[], Timing], long: bool) -> Timing | None:
        try:
            if long and not self.options.long:
                raise LeftOut("it needs --long")
            return time()
        except LeftOut as reason:
            self.left_out.append(f"Left out: {work}; {reason}.")
            return None
