"""Python's own numbers, from the text in which an answer stores them."""

import numbers
import re
from fractions import Fraction
from typing import NamedTuple, Self, TypeAlias, cast

from . import _native

Number: TypeAlias = int | Fraction | float

_EXACT = re.compile(r"(-?[0-9]+)(?:/([0-9]+)|\.([0-9]+))?")


class Surd(float):
    """An irrational number, whose `exact` form is known.

    >>> import munchhausen as m
    >>> length = m.billiards("tetrahedron", length=True).value
    >>> round(length, 4), length.exact
    (1.2649, '2*sqrt(10)/5')
    """

    exact: str

    def __new__(cls, value: float, exact: str = "") -> Self:
        surd = super().__new__(cls, value)
        surd.exact = exact
        return surd


@numbers.Rational.register
class _LowestTerms(NamedTuple):
    """`Fraction` takes it without a gcd, which on a million digits would take many seconds."""

    numerator: int
    denominator: int


def number(text: str) -> Number | None:
    if exact := _EXACT.fullmatch(text):
        whole, bottom, decimals = exact.groups()
        if decimals:
            return Fraction(_native.integer(whole + decimals), 10 ** len(decimals))
        if bottom:
            terms = _LowestTerms(_native.integer(whole), _native.integer(bottom))
            return Fraction(cast(numbers.Rational, terms))
        return _native.integer(whole)
    if text.startswith("~"):
        return float(text[1:])
    value = _native.real(text) if "sqrt(" in text else None
    return None if value is None else Surd(value, text)


def headline(text: str) -> Number | range | str | None:
    """What `baron -q` prints. Bounds become the range of what is still possible."""
    if len(text) < 100 and text.isascii() and text.isdigit():
        return int(text)
    if text in ("impossible", "gave-up"):
        return None
    if bounds := re.fullmatch(r"([0-9]+)\.\.([0-9]+)", text):
        return range(int(bounds[1]), int(bounds[2]) + 1)
    value = number(text)
    return text if value is None else value
