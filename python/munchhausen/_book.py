"""The named puzzles."""

from typing import NamedTuple

from . import _native


class Entry(NamedTuple):
    """Its family's function takes its `name` in place of the puzzle."""

    family: str
    name: str
    title: str
    credit: str
    statement: str


def book() -> list[Entry]:
    """Every named puzzle.

    >>> import munchhausen as m
    >>> "dads" in [entry.name for entry in m.book() if entry.family == "blocks"]
    True
    """
    return [Entry(*entry) for entry in _native.book()]
