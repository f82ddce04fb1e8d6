"""Dealing puzzles, and laying them out to print."""

import os
from collections.abc import Iterable
from typing import Literal, NamedTuple, SupportsIndex, Unpack

from . import _native
from ._errors import InputError, in_keywords
from ._waiting import Limits, finished, work


class Deal(list[str]):
    """Puzzles, easiest first, each as the words that follow `baron`."""

    shortfall: str | None = None
    """Why they are fewer than were asked for, if they are."""


class Sheet(NamedTuple):
    """Two pages of HTML, to print from a browser."""

    html: str
    key: str


def _word(name: str, value: object) -> str:
    if isinstance(value, range):
        if not value or value.step != 1:
            raise InputError("it takes a range with some numbers, in steps of 1", name)
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, tuple | list):
        return {"size": "x", "value": ".."}.get(name, ",").join(map(str, value))
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)


def deal(
    family: str,
    *given: object,
    n: SupportsIndex = 10,
    level: Literal["easy", "medium", "hard"] | None = None,
    value: object = None,
    **options: object,
) -> Deal:
    """Deals as `baron deal` does. The other keywords are its options, `seed` and the limits.

    >>> import munchhausen as m
    >>> cards = m.deal("blocks", n=2, value=range(5, 9), rush=True, seed=1)
    >>> len(cards), cards[0].startswith("blocks --rush ")
    (2, True)
    """
    settings = {it: options.pop(it) for it in options.keys() & {"seed", *Limits.__annotations__}}
    words = [family, *(_word("size", it) for it in given)]
    for name, own in {"number": n, "level": level, "value": value, **options}.items():
        if own is not None and own is not False:
            words.append(
                f"--{name.replace('_', '-')}" + ("" if own is True else f"={_word(name, own)}")
            )
    lines, shortfall = finished(work(_native.Task.deal, words, settings, {}))
    dealt = Deal(lines)
    dealt.shortfall = shortfall and in_keywords(shortfall)
    return dealt


def sheet(
    puzzles: Iterable[str],
    *,
    title: str | None = None,
    per_page: SupportsIndex | None = None,
    paper: Literal["a4", "letter"] | None = None,
    explain: bool = False,
    **limits: Unpack[Limits],
) -> Sheet:
    """Lays out such lines as `baron sheet` does, and solves them for the key.

    >>> import munchhausen as m
    >>> pages = m.sheet(["jugs 5 3 --want 4", "crypt SEND+MORE=MONEY"], title="Friday")
    >>> "9567" in pages.html.partition("<svg")[0], "9567" in pages.key
    (False, True)
    """
    layout = {"title": title, "per_page": per_page, "paper": paper, "explain": explain}
    lines = [puzzles] if isinstance(puzzles, str) else list(puzzles)
    return Sheet(*finished(work(_native.Task.sheet, lines, {**layout, **limits}, {})))
