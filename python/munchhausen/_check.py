"""Checking an answer without trusting the solver."""

import enum
import json
import os
from typing import Any, NamedTuple, Unpack

from . import _native
from ._answer import Answer, Verdict
from ._waiting import Limits, finished, work

DEFAULT_SECONDS = 10


class Judgement(enum.Enum):
    """What the checker says of one claim."""

    VERIFIED = "verified"
    RECOMPUTED = "recomputed"
    BY_THEOREM = "by-theorem"
    REFUTED = "refuted"
    NOT_CHECKED = "not-checked"


class Standing(enum.Enum):
    """What the checker says of a whole answer."""

    CONFIRMED = "confirmed"
    NOT_CHECKED = "not-checked"
    REFUTED = "refuted"
    GAVE_UP = "gave-up"


class Finding(NamedTuple):
    claim: str
    judgement: Judgement
    reason: str


class Check:
    """The checker's report. It is true only if the answer is confirmed."""

    def __init__(self, standing: Standing, findings: list[Finding], text: str) -> None:
        self.standing, self.findings, self.text = standing, findings, text

    @property
    def confirmed(self) -> bool:
        return self.standing is Standing.CONFIRMED

    def __bool__(self) -> bool:
        return self.confirmed

    def __repr__(self) -> str:
        return self.text.rstrip()


def check(
    answer: Answer[Any] | str,
    *,
    input: str | os.PathLike[str] | None = None,
    **limits: Unpack[Limits],
) -> Check:
    """Judges an answer, or its JSON, by methods that share only the rules with the solver.

    The time limit is ten seconds unless one is given. `input` is a large file that has moved.

    >>> import munchhausen as m
    >>> answer = m.fold(20)
    >>> m.check(answer).confirmed
    True
    >>> m.check(answer.to_json().replace("2050228360", "2050228380")).standing
    <Standing.REFUTED: 'refuted'>
    """
    if unknown := limits.keys() - Limits.__annotations__.keys():
        raise TypeError(f"check() got an unexpected keyword argument {min(unknown)!r}")
    if isinstance(answer, str):
        answer = Answer.from_json(answer)
    if not isinstance(answer, Answer):
        raise TypeError("check() takes one answer, such as each of a table's `answers`")
    settings = {"time_limit": DEFAULT_SECONDS, "input": input, **limits}
    stored, text = finished(work(_native.Task.check, answer._own, settings, answer._inputs.files))
    report = json.loads(stored)
    standing = Standing(report["standing"])
    if answer.verdict is Verdict.GAVE_UP and standing is not Standing.REFUTED:
        standing = Standing.GAVE_UP
    findings = report["findings"]
    findings = [Finding(it["claim"], Judgement(it["judgement"]), it["reason"]) for it in findings]
    return Check(standing, findings, text)
