"""Shards of a long run, and merging them."""

import json
import os
from collections.abc import Iterable
from typing import Any, NamedTuple, Unpack

from . import _native
from ._answer import Answer, Inputs, Verdict
from ._several import Table, table_of_range
from ._waiting import Limits, finished, work


class Shard(NamedTuple):
    """One fixed part of the work. `json` is what `baron merge` reads."""

    json: str

    @property
    def verdict(self) -> Verdict:
        return Verdict(json.loads(self.json)["verdict"])

    def to_json(self) -> str:
        return self.json

    def __repr__(self) -> str:
        return f"<Shard: {self.verdict.value}>"


def merge(
    shards: Iterable[Shard | str | os.PathLike[str]], **limits: Unpack[Limits]
) -> Answer[Any] | Table[Any]:
    """Joins every shard of one run, or their files, into what one run would give.

    >>> import munchhausen as m
    >>> m.merge(m.fold((4, 4), shard=(part, 3)) for part in (1, 2, 3))
    <Answer fold: 300608>
    """
    names, files = [], {}
    for number, shard in enumerate(shards, 1):
        names.append(f"<shard {number}>" if isinstance(shard, Shard) else os.fspath(shard))
        if isinstance(shard, Shard):
            files[names[-1]] = shard.json.encode()
    done = finished(work(_native.Task.merge, names, limits, files))
    if isinstance(done, _native.Table):
        return table_of_range(done, Inputs())
    return Answer(done, Inputs())
