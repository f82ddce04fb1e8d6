"""What a strict type checker must make of a user's calls. It is checked, and never run."""

from fractions import Fraction
from typing import assert_type

import munchhausen as m
from munchhausen import results

assert_type(m.fold(36), m.Answer[results.FoldResult])
assert_type(m.fold((2, range(1, 9))), m.Table[results.FoldResult])
assert_type(m.jugs(5, 3, want=range(1, 5), time_limit=5), m.Table[results.JugsResult])
assert_type(m.crypt("AB+CD=EF", all=True), m.Solutions[results.CryptResult])
assert_type(m.fold(50, shard=(1, 4)), m.Shard)
assert_type(m.odds(2, 1, bias=Fraction(1, 3)).result.wins, int | None)
assert_type(m.change(100, coins=range(1, 9)).result.count, int | None)
assert_type(m.coins.prove(60).verdict, m.Verdict)
assert_type(m.check(m.tiles([[1, 2], [0, 3]])).confirmed, bool)
m.maze([("A", "B", 4)], start="A", goal="B")
m.fold(5, blanc=True)  # type: ignore[call-overload]
