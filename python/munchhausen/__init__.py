"""An exact puzzle solver that shows its answers and proves them.

Each family of puzzles is a function, whose keywords are the options of the command `baron`.

>>> import munchhausen as m
>>> answer = m.jugs(11, 7, want=2)
>>> answer.value, m.check(answer).confirmed
(14, True)
"""

from typing import TYPE_CHECKING

from . import _native
from ._answer import Answer, Puzzle, Verdict
from ._book import Entry, book
from ._check import Check, Finding, Judgement, Standing, check
from ._errors import InputError
from ._long import Shard, merge
from ._numbers import Surd
from ._setting import Deal, Sheet, deal, sheet
from ._several import Solution, Solutions, Table

__version__ = _native.VERSION

if TYPE_CHECKING:
    from ._families import *
else:

    def __getattr__(name: str) -> object:
        """A family is made from its description when it is first used."""
        if name not in _native.families():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _families

        return globals().setdefault(name, getattr(_families, name))


__all__ = [
    "Answer",
    "Check",
    "Deal",
    "Entry",
    "Finding",
    "InputError",
    "Judgement",
    "Puzzle",
    "Shard",
    "Sheet",
    "Solution",
    "Solutions",
    "Standing",
    "Surd",
    "Table",
    "Verdict",
    "billiards",
    "blocks",
    "book",
    "chain",
    "change",
    "check",
    "chess",
    "clock",
    "coins",
    "crypt",
    "deal",
    "fold",
    "hexagon",
    "jugs",
    "maze",
    "merge",
    "mobius",
    "odds",
    "place",
    "sheet",
    "socks",
    "tiles",
    "words",
]


def __dir__() -> list[str]:
    return __all__
