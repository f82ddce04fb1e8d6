"""Several answers: the rows of a table, and the solutions of one puzzle."""

import json
import warnings
from collections.abc import Generator, Iterable
from typing import Any, Generic, NamedTuple, Self

from . import _native
from ._answer import Answer, Inputs, Result_co, Verdict
from ._errors import InputError, input_error
from ._numbers import headline


class Table(list[dict[str, Any]], Generic[Result_co]):
    """A list of rows, each a `dict`, as `pandas.DataFrame` takes them.

    `answers` has each row's whole answer. If `gave_up`, the table ends early, or a row's value is
    missing.

    >>> import munchhausen as m
    >>> m.fold(range(3, 5))
    [{'n': 3, 'count': 6}, {'n': 4, 'count': 16}]
    >>> m.fold(range(3, 5)).bfile().splitlines()[-2:]
    ['3 6', '4 16']
    """

    def __init__(
        self,
        rows: Iterable[dict[str, Any]],
        answers: list[Answer[Result_co]],
        gave_up: bool,
        words: list[str] | None,
    ) -> None:
        super().__init__(rows)
        self.answers, self.gave_up, self._words = answers, gave_up, words

    def _lines(self, form: str | None) -> str:
        try:
            return "".join(line + "\n" for line in self._own().lines(form))
        except _native.Refusal as refusal:
            raise input_error(refusal) from None

    def _own(self) -> _native.Table:
        if self._words is None:
            raise InputError("only a range gives a table that can be laid out", "each")
        return _native.Table(self._words, [answer._own for answer in self.answers], self.gave_up)

    def text(self) -> str:
        """As the command prints it."""
        return self._lines(None)

    def csv(self) -> str:
        return self._lines("--csv")

    def bfile(self) -> str:
        """In the form that the OEIS takes. It stops at a value that is no proved integer."""
        return self._lines("--bfile")

    def svg(self) -> str | None:
        """A plot, if there is one range and the values are numbers."""
        return None if self._words is None else self._own().svg()

    def _repr_svg_(self) -> str | None:
        return self.svg()

    def _repr_html_(self) -> str | None:
        from html import escape

        return (
            None if self._words is None else f"{self.svg() or ''}<pre>{escape(self.text())}</pre>"
        )


def table_of_range(own: _native.Table, inputs: Inputs) -> Table[Any]:
    import csv

    answers: list[Answer[Any]] = [Answer(answer, inputs) for answer in own.answers]
    # The reader of `csv` refuses the longest numbers, and those hold no comma or quote.
    lines = [next(csv.reader([it])) if '"' in it else it.split(",") for it in own.lines("--csv")]
    rows = (dict(zip(lines[0], map(headline, cells))) for cells in lines[1:])
    return Table(rows, answers, own.gave_up, own.words)


def table_of_lines(lines: list[tuple[str, _native.Answer]], inputs: Inputs) -> Table[Any]:
    answers: list[Answer[Any]] = [Answer(answer, inputs) for _, answer in lines]
    rows = ({"puzzle": line, "value": answer.value} for (line, _), answer in zip(lines, answers))
    return Table(rows, answers, any(it.verdict is Verdict.GAVE_UP for it in answers), None)


class Solution(NamedTuple):
    """One of a list: its line of text, and all that is known of it."""

    value: str
    detail: Any

    def __str__(self) -> str:
        return self.value


class Solutions(Generic[Result_co]):
    """The solutions, as the search finds them. Dropping or closing it stops the search.

    Once all are read, `answer` counts them.

    >>> import munchhausen as m
    >>> next(m.crypt("TWO+TWO=FOUR", all=True)).value
    '734+734=1468'
    """

    def __init__(self, family: str, work: Generator[str, None, Any], inputs: Inputs) -> None:
        self.answer: Answer[Result_co] | None = None
        self._family, self._work, self._inputs = family, work, inputs
        # Bad input is raised by the call, and not by the loop after it.
        self._first = [self._read()]

    def _read(self) -> str | None:
        try:
            return next(self._work)
        except StopIteration as end:
            if end.value is not None:
                self.answer = Answer(end.value, self._inputs)
                if self.answer.verdict is Verdict.GAVE_UP:
                    reason = self.answer.stats.get("stopped")
                    warnings.warn(f"the list is not whole: {reason}", RuntimeWarning, stacklevel=3)
            return None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Solution:
        from ._schema import detail_of

        line = self._first.pop() if self._first else self._read()
        if line is None:
            raise StopIteration
        stored = json.loads(line)
        detail = detail_of(self._family, stored["solution"], self._inputs.nodes)
        return Solution(stored["value"], detail)

    def close(self) -> None:
        self._first.clear()
        self._work.close()
