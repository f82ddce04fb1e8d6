"""The keywords that all calls share, and waiting for a call's work while showing its progress."""

import os
import sys
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, TypedDict, TypeVar

from . import _native
from ._errors import in_keywords, input_error

if TYPE_CHECKING:
    from datetime import timedelta

Listener: TypeAlias = Callable[[str, int, int | None], object]
Subject = TypeVar("Subject")
Start: TypeAlias = Callable[[Subject, tuple[dict[str, str], dict[str, bytes]]], _native.Task]

QUIET_SECONDS = 0.5


class Limits(TypedDict, total=False):
    time_limit: "float | timedelta | str | None"
    memory_limit: SupportsIndex | str | None
    threads: SupportsIndex | None
    progress: bool | Listener | None


class Settings(Limits, total=False):
    seed: SupportsIndex | None
    explain: bool | None
    checkpoint: str | os.PathLike[str] | None
    checkpoint_every: "float | timedelta | str | None"


def _word(value: Any) -> str:
    if isinstance(value, tuple):
        return "/".join(map(str, value))
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return str(value.total_seconds() if hasattr(value, "total_seconds") else value)


class _ProgressLine:
    """One line of standard error, which is written over and at last wiped."""

    def __init__(self) -> None:
        self._text, self._began = "", time.monotonic()

    def show(self, task: str, done: int, total: int | None) -> None:
        if (seconds := time.monotonic() - self._began) < QUIET_SECONDS:
            return
        how_far = f": {100 * done // total}%" if total else f": {done:,}" if done else ""
        text = f"{task}{how_far}, {seconds:.0f} s"
        if text != self._text:
            print(f"\r{text:{len(self._text)}}", end="", file=sys.stderr, flush=True)
        self._text = text

    def wipe(self) -> None:
        if self._text:
            print(f"\r{'':{len(self._text)}}\r", end="", file=sys.stderr, flush=True)
        self._text = ""


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def work(
    start: Start[Subject], subject: Subject, settings: Mapping[str, Any], files: dict[str, bytes]
) -> Generator[str, None, Any]:
    """Yields each solution that is listed, and returns what the work ends with."""
    progress, line = settings.get("progress"), _ProgressLine()
    given = ((name, value) for name, value in settings.items() if value is not None)
    options = {name.replace("_", "-"): _word(value) for name, value in given if name != "progress"}
    try:
        task, kind = start(subject, (options, files)), ""
        try:
            while True:
                kind, news = task.wait()
                if kind == "done":
                    return news
                if kind != "progress":
                    line.wipe()
                if kind == "solution":
                    yield news
                elif kind == "notice" and progress is not False:
                    print(in_keywords(news), file=sys.stderr)
                elif kind == "progress" and callable(progress):
                    progress(*news)
                elif kind == "progress" and (_is_watched() if progress is None else progress):
                    line.show(*news)
        except (KeyboardInterrupt, GeneratorExit):
            task.cancel()
            # The work so far must be saved, and its file free, before anything else is done.
            with suppress(_native.Refusal, RuntimeError, TimeoutError):
                while "checkpoint" in options and kind != "done":
                    kind, _ = task.wait()
            raise
        finally:
            task.cancel()
            line.wipe()
    except _native.Refusal as refusal:
        raise input_error(refusal) from None


def finished(solutions: Generator[str, None, Any]) -> Any:
    try:
        while True:
            next(solutions)
    except StopIteration as end:
        return end.value
