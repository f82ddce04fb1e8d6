"""Answers and puzzles, and how a notebook shows them."""

import enum
import json
import os
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from . import _native
from ._errors import input_error
from ._numbers import headline

Result_co = TypeVar("Result_co", covariant=True)


class Verdict(enum.Enum):
    """What kind of answer it is."""

    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    GAVE_UP = "gave-up"
    PARTIAL = "partial"


class Inputs:
    """What a call held in memory: large inputs, which an answer knows only by their hash, and the
    nodes of a network by their names."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.nodes: Mapping[str, Hashable] = {}


class _Shown:
    _own: _native.Answer | _native.Puzzle

    def text(self) -> str:
        """In words, as the command prints it."""
        return self._own.text()

    def svg(self) -> str | None:
        """A picture, if there is one."""
        return self._own.svg()

    def html(self) -> str:
        """A self-contained page, which steps through a solution."""
        return self._own.html()

    def to_json(self) -> str:
        """One line. That of an answer is what `baron check` reads."""
        return self._own.json()

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str | None:
        return self.svg()

    def _repr_html_(self) -> str:
        from html import escape

        if self.svg() is None:
            return f"<pre>{escape(self.text())}</pre>"
        # The frame keeps the page's script and style apart from the notebook's.
        style = "width:100%;height:40em;border:0;resize:vertical"
        page = escape(self.html())
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


class Puzzle(_Shown):
    """A puzzle without its answer, for a handout.

    >>> import munchhausen as m
    >>> print(m.change(100, question=True))
    In how many ways can 100 be paid?
    ...
    """

    def __init__(self, own: _native.Puzzle) -> None:
        self._own = own

    @staticmethod
    def from_json(text: str) -> "Puzzle":
        """Reads what `to_json` wrote."""
        try:
            return Puzzle(_native.Puzzle.from_json(text))
        except _native.Refusal as refusal:
            raise input_error(refusal) from None

    def __reduce__(self) -> tuple[Callable[[str], "Puzzle"], tuple[str]]:
        return Puzzle.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Puzzle {self.text().splitlines()[0]!r}>"


class Answer(_Shown, Generic[Result_co]):
    """What was found about a puzzle, and what a sceptic needs in order to check it.

    >>> import munchhausen as m
    >>> answer = m.jugs(6, 4, want=3)
    >>> answer.verdict, answer.value
    (<Verdict.IMPOSSIBLE: 'impossible'>, None)
    >>> m.Answer.from_json(answer.to_json()) == answer
    True
    """

    _own: _native.Answer

    def __init__(self, own: _native.Answer, inputs: Inputs) -> None:
        self._own, self._inputs = own, inputs

    @staticmethod
    def from_json(text: str) -> "Answer[Any]":
        """Reads an answer without believing it: that is for `check`."""
        try:
            return Answer(_native.Answer.from_json(text), Inputs())
        except _native.Refusal as refusal:
            raise input_error(refusal) from None

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "list[Answer[Any]]":
        """Every answer in a file that `baron --json` wrote."""
        try:
            saved = _native.Answer.all_in_file(os.fspath(path), ({}, {}))
        except _native.Refusal as refusal:
            raise input_error(refusal) from None
        return [Answer(own, Inputs()) for own in saved]

    @property
    def family(self) -> str:
        return self._own.family()

    @property
    def verdict(self) -> Verdict:
        return Verdict(self._own.verdict())

    @cached_property
    def value(self) -> Any:
        """The headline: an `int`, a `Fraction`, a `float` where it is irrational, a `range` for
        bounds, or a `str` for a board or a word. `None` if it is impossible, or the run gave up."""
        text = self._own.value()
        # A board of one column reads like a fraction.
        return text if self.family == "tiles" and "/" in text else headline(text)

    @cached_property
    def result(self) -> Result_co:
        """All that was found, as one of the classes in `munchhausen.results`."""
        from ._schema import result_of

        stored = json.loads(self._own.result())
        return cast(Result_co, result_of(self.family, stored, self._inputs.nodes))

    @property
    def claims(self) -> list[str]:
        """Such as `valid` and `optimal`."""
        return self._own.claims()

    @property
    def stats(self) -> dict[str, Any]:
        """Measurements, such as `seconds`, and under `stopped` why the run gave up."""
        return dict(json.loads(self._own.stats()))

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self._own.puzzle())

    def _without_stats(self) -> object:
        return json.loads(self.to_json()) | {"stats": None}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Answer) and self._without_stats() == other._without_stats()

    def __hash__(self) -> int:
        return hash((self.family, self._own.value()))

    def __reduce__(self) -> tuple[object, ...]:
        return Answer.from_json, (self.to_json(),), {"_inputs": self._inputs}

    def __repr__(self) -> str:
        value = self._own.value()
        return f"<Answer {self.family}: {value if len(value) <= 60 else value[:59] + '…'}>"
