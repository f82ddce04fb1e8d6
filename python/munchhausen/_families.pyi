# Written by python/tools/write_stubs.py.
# mypy: disable-error-code="overload-overlap"
from collections.abc import Hashable, Iterable
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, Unpack, overload

from . import results
from ._answer import Answer, Puzzle
from ._long import Shard
from ._several import Solutions, Table
from ._waiting import Settings

_Path: TypeAlias = str | PathLike[str]
_Integer: TypeAlias = SupportsIndex | str
_Number: TypeAlias = _Integer | Fraction | Decimal | float
_Numbers: TypeAlias = _Number | tuple[_Number, ...] | list[Any]
_Ranges: TypeAlias = _Numbers | range | tuple[_Number | range, ...]
_Rows: TypeAlias = _Path | SupportsIndex | Iterable[Any]

__all__ = [
    "billiards",
    "blocks",
    "chain",
    "change",
    "chess",
    "clock",
    "coins",
    "crypt",
    "fold",
    "hexagon",
    "jugs",
    "maze",
    "mobius",
    "odds",
    "place",
    "socks",
    "tiles",
    "words",
]

class _Prove(Settings, total=False):
    effort: _Number | Iterable[_Number] | None
    weighings: _Numbers | None
    method: Literal["chain", "halving", "thirds"] | None
    any_coin: bool
    coin: _Numbers | None
    count: bool

class _ProveRanges(Settings, total=False):
    effort: _Number | Iterable[_Number] | None
    weighings: _Ranges | None
    method: Literal["chain", "halving", "thirds"] | None
    any_coin: bool
    coin: _Ranges | None
    count: bool

class _Verify(Settings, total=False):
    coin: _Numbers | None

class _VerifyRanges(Settings, total=False):
    coin: _Ranges | None

class _Bounds(Settings, total=False):
    effort: _Number | Iterable[_Number] | None
    using: _Rows | None

class _BoundsRanges(Settings, total=False):
    effort: _Number | Iterable[_Number] | None
    using: _Rows | None

class _Table(Settings, total=False):
    proofs: bool
    effort: _Number | Iterable[_Number] | None
    using: _Rows | None

class _TableRanges(Settings, total=False):
    proofs: bool
    effort: _Number | Iterable[_Number] | None
    using: _Rows | None

class coins:
    @overload
    @staticmethod
    def prove(
        coins: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Prove]
    ) -> Puzzle: ...
    @overload
    @staticmethod
    def prove(
        coins: _Ranges | None = None,
        *,
        shard: tuple[int, int] | str,
        **keywords: Unpack[_ProveRanges],
    ) -> Shard: ...
    @overload
    @staticmethod
    def prove(
        coins: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Prove]
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def prove(
        coins: _Numbers | None = None, *, all: Literal[True], **keywords: Unpack[_Prove]
    ) -> Solutions[results.CoinsResult]: ...
    @overload
    @staticmethod
    def prove(
        coins: _Numbers | None = None,
        *,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        all: Literal[False] = False,
        **keywords: Unpack[_Prove],
    ) -> Answer[results.CoinsResult]: ...
    @overload
    @staticmethod
    def prove(
        coins: _Ranges | None = None,
        *,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        all: Literal[False] = False,
        **keywords: Unpack[_ProveRanges],
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def verify(
        coins: _Numbers | None = None,
        *weighings: _Rows | None,
        question: Literal[True],
        **keywords: Unpack[_Verify],
    ) -> Puzzle: ...
    @overload
    @staticmethod
    def verify(
        coins: _Ranges | None = None,
        *weighings: _Rows | None,
        shard: tuple[int, int] | str,
        **keywords: Unpack[_VerifyRanges],
    ) -> Shard: ...
    @overload
    @staticmethod
    def verify(
        coins: _Numbers | None = None,
        *weighings: _Rows | None,
        each: _Rows,
        **keywords: Unpack[_Verify],
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def verify(
        coins: _Numbers | None = None,
        *weighings: _Rows | None,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        **keywords: Unpack[_Verify],
    ) -> Answer[results.CoinsResult]: ...
    @overload
    @staticmethod
    def verify(
        coins: _Ranges | None = None,
        *weighings: _Rows | None,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        **keywords: Unpack[_VerifyRanges],
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def bounds(
        coins: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Bounds]
    ) -> Puzzle: ...
    @overload
    @staticmethod
    def bounds(
        coins: _Ranges | None = None,
        *,
        shard: tuple[int, int] | str,
        **keywords: Unpack[_BoundsRanges],
    ) -> Shard: ...
    @overload
    @staticmethod
    def bounds(
        coins: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Bounds]
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def bounds(
        coins: _Numbers | None = None,
        *,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        **keywords: Unpack[_Bounds],
    ) -> Answer[results.CoinsResult]: ...
    @overload
    @staticmethod
    def bounds(
        coins: _Ranges | None = None,
        *,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        **keywords: Unpack[_BoundsRanges],
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def table(
        range: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Table]
    ) -> Puzzle: ...
    @overload
    @staticmethod
    def table(
        range: _Ranges | None = None,
        *,
        shard: tuple[int, int] | str,
        **keywords: Unpack[_TableRanges],
    ) -> Shard: ...
    @overload
    @staticmethod
    def table(
        range: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Table]
    ) -> Table[results.CoinsResult]: ...
    @overload
    @staticmethod
    def table(
        range: _Ranges | None = None,
        *,
        question: Literal[False] = False,
        shard: None = None,
        each: None = None,
        **keywords: Unpack[_TableRanges],
    ) -> Table[results.CoinsResult]: ...

class _Blocks(Settings, total=False):
    goal: _Rows | None
    alike: Hashable | Iterable[Any]
    metric: Literal["piece", "straight", "step"] | None
    rush: bool
    red: Hashable | Iterable[Any]
    moves: _Rows | None
    positions: bool
    count: bool
    hardest: bool
    make: bool
    turn: bool
    top: _Numbers | None
    save: _Path | None

class _BlocksRanges(Settings, total=False):
    goal: _Rows | None
    alike: Hashable | Iterable[Any]
    metric: Literal["piece", "straight", "step"] | None
    rush: bool
    red: Hashable | Iterable[Any]
    moves: _Rows | None
    positions: bool
    count: bool
    hardest: bool
    make: bool
    turn: bool
    top: _Ranges | None
    save: _Path | None

@overload
def blocks(
    *puzzle: _Rows | None, question: Literal[True], **keywords: Unpack[_Blocks]
) -> Puzzle: ...
@overload
def blocks(
    *puzzle: _Rows | None, shard: tuple[int, int] | str, **keywords: Unpack[_BlocksRanges]
) -> Shard: ...
@overload
def blocks(
    *puzzle: _Rows | None, each: _Rows, **keywords: Unpack[_Blocks]
) -> Table[results.BlocksResult]: ...
@overload
def blocks(
    *puzzle: _Rows | None, all: Literal[True], **keywords: Unpack[_Blocks]
) -> Solutions[results.BlocksResult]: ...
@overload
def blocks(
    *puzzle: _Rows | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Blocks],
) -> Answer[results.BlocksResult]: ...
@overload
def blocks(
    *puzzle: _Rows | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_BlocksRanges],
) -> Table[results.BlocksResult]: ...

class _Tiles(Settings, total=False):
    goal: _Rows | None
    size: _Numbers | None
    quick: bool
    count: bool
    positions: bool
    make: bool

class _TilesRanges(Settings, total=False):
    goal: _Rows | None
    size: _Ranges | None
    quick: bool
    count: bool
    positions: bool
    make: bool

@overload
def tiles(
    board: _Rows | None = None, *, question: Literal[True], **keywords: Unpack[_Tiles]
) -> Puzzle: ...
@overload
def tiles(
    board: _Rows | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_TilesRanges]
) -> Shard: ...
@overload
def tiles(
    board: _Rows | None = None, *, each: _Rows, **keywords: Unpack[_Tiles]
) -> Table[results.TilesResult]: ...
@overload
def tiles(
    board: _Rows | None = None, *, all: Literal[True], **keywords: Unpack[_Tiles]
) -> Solutions[results.TilesResult]: ...
@overload
def tiles(
    board: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Tiles],
) -> Answer[results.TilesResult]: ...
@overload
def tiles(
    board: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_TilesRanges],
) -> Table[results.TilesResult]: ...

class _Fold(Settings, total=False):
    dim: _Numbers | None
    blank: bool
    one_sided: bool
    symmetric: bool
    semi_meanders: bool
    meanders: bool
    order: _Number | Iterable[_Number] | None
    count: bool

class _FoldRanges(Settings, total=False):
    dim: _Ranges | None
    blank: bool
    one_sided: bool
    symmetric: bool
    semi_meanders: bool
    meanders: bool
    order: _Number | Iterable[_Number] | None
    count: bool

@overload
def fold(
    size: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Fold]
) -> Puzzle: ...
@overload
def fold(
    size: _Ranges | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_FoldRanges]
) -> Shard: ...
@overload
def fold(
    size: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Fold]
) -> Table[results.FoldResult]: ...
@overload
def fold(
    size: _Numbers | None = None, *, all: Literal[True], **keywords: Unpack[_Fold]
) -> Solutions[results.FoldResult]: ...
@overload
def fold(
    size: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Fold],
) -> Answer[results.FoldResult]: ...
@overload
def fold(
    size: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_FoldRanges],
) -> Table[results.FoldResult]: ...

class _Crypt(Settings, total=False):
    base: _Numbers | None
    leading_zero: bool
    only: Hashable | Iterable[Any]
    use: Hashable | Iterable[Any]
    dots_differ: bool
    given: Hashable | Iterable[Any]
    count: bool
    make: bool
    terms: _Numbers | None

class _CryptRanges(Settings, total=False):
    base: _Ranges | None
    leading_zero: bool
    only: Hashable | Iterable[Any]
    use: Hashable | Iterable[Any]
    dots_differ: bool
    given: Hashable | Iterable[Any]
    count: bool
    make: bool
    terms: _Ranges | None

@overload
def crypt(
    puzzle: _Rows | None = None, *, question: Literal[True], **keywords: Unpack[_Crypt]
) -> Puzzle: ...
@overload
def crypt(
    puzzle: _Rows | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_CryptRanges]
) -> Shard: ...
@overload
def crypt(
    puzzle: _Rows | None = None, *, each: _Rows, **keywords: Unpack[_Crypt]
) -> Table[results.CryptResult]: ...
@overload
def crypt(
    puzzle: _Rows | None = None, *, all: Literal[True], **keywords: Unpack[_Crypt]
) -> Solutions[results.CryptResult]: ...
@overload
def crypt(
    puzzle: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Crypt],
) -> Answer[results.CryptResult]: ...
@overload
def crypt(
    puzzle: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_CryptRanges],
) -> Table[results.CryptResult]: ...

class _Words(Settings, total=False):
    size: _Numbers | None
    dim: _Numbers | None
    double: bool
    distinct: bool
    list: _Rows | None
    also: Hashable | Iterable[Any]
    without: Hashable | Iterable[Any]
    common: bool
    no_names: bool
    count: bool

class _WordsRanges(Settings, total=False):
    size: _Ranges | None
    dim: _Ranges | None
    double: bool
    distinct: bool
    list: _Rows | None
    also: Hashable | Iterable[Any]
    without: Hashable | Iterable[Any]
    common: bool
    no_names: bool
    count: bool

@overload
def words(*rows: _Rows | None, question: Literal[True], **keywords: Unpack[_Words]) -> Puzzle: ...
@overload
def words(
    *rows: _Rows | None, shard: tuple[int, int] | str, **keywords: Unpack[_WordsRanges]
) -> Shard: ...
@overload
def words(
    *rows: _Rows | None, each: _Rows, **keywords: Unpack[_Words]
) -> Table[results.WordsResult]: ...
@overload
def words(
    *rows: _Rows | None, all: Literal[True], **keywords: Unpack[_Words]
) -> Solutions[results.WordsResult]: ...
@overload
def words(
    *rows: _Rows | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Words],
) -> Answer[results.WordsResult]: ...
@overload
def words(
    *rows: _Rows | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_WordsRanges],
) -> Table[results.WordsResult]: ...

class _Maze(Settings, total=False):
    from_: Hashable | Iterable[Any]
    start: Hashable | Iterable[Any]
    to: Hashable | Iterable[Any]
    goal: Hashable | Iterable[Any]
    count: bool
    diagonal: bool
    directed: bool
    length: Hashable | Iterable[Any]
    method: Literal["flood", "prune", "string"] | None
    png: _Path | None
    make: bool
    loops: _Numbers | None
    save: _Path | None

class _MazeRanges(Settings, total=False):
    from_: Hashable | Iterable[Any]
    start: Hashable | Iterable[Any]
    to: Hashable | Iterable[Any]
    goal: Hashable | Iterable[Any]
    count: bool
    diagonal: bool
    directed: bool
    length: Hashable | Iterable[Any]
    method: Literal["flood", "prune", "string"] | None
    png: _Path | None
    make: bool
    loops: _Ranges | None
    save: _Path | None

@overload
def maze(
    maze: _Rows | None = None, *, question: Literal[True], **keywords: Unpack[_Maze]
) -> Puzzle: ...
@overload
def maze(
    maze: _Rows | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_MazeRanges]
) -> Shard: ...
@overload
def maze(
    maze: _Rows | None = None, *, each: _Rows, **keywords: Unpack[_Maze]
) -> Table[results.MazeResult]: ...
@overload
def maze(
    maze: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_Maze],
) -> Answer[results.MazeResult]: ...
@overload
def maze(
    maze: _Rows | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_MazeRanges],
) -> Table[results.MazeResult]: ...

class _Jugs(Settings, total=False):
    want: _Numbers | None
    goal: _Numbers | None
    reach: bool
    no_tap: bool
    no_drain: bool
    closed: bool
    start: _Numbers | None
    first: _Numbers | None
    unit: Hashable | Iterable[Any]
    count: bool

class _JugsRanges(Settings, total=False):
    want: _Ranges | None
    goal: _Ranges | None
    reach: bool
    no_tap: bool
    no_drain: bool
    closed: bool
    start: _Ranges | None
    first: _Ranges | None
    unit: Hashable | Iterable[Any]
    count: bool

@overload
def jugs(
    *capacities: _Numbers | None, question: Literal[True], **keywords: Unpack[_Jugs]
) -> Puzzle: ...
@overload
def jugs(
    *capacities: _Ranges | None, shard: tuple[int, int] | str, **keywords: Unpack[_JugsRanges]
) -> Shard: ...
@overload
def jugs(
    *capacities: _Numbers | None, each: _Rows, **keywords: Unpack[_Jugs]
) -> Table[results.JugsResult]: ...
@overload
def jugs(
    *capacities: _Numbers | None, all: Literal[True], **keywords: Unpack[_Jugs]
) -> Solutions[results.JugsResult]: ...
@overload
def jugs(
    *capacities: _Numbers | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Jugs],
) -> Answer[results.JugsResult]: ...
@overload
def jugs(
    *capacities: _Ranges | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_JugsRanges],
) -> Table[results.JugsResult]: ...

class _Billiards(Settings, total=False):
    equal: bool
    length: bool
    count: bool
    shoot: Hashable | Iterable[Any]
    bounces: _Numbers | None

class _BilliardsRanges(Settings, total=False):
    equal: bool
    length: bool
    count: bool
    shoot: Hashable | Iterable[Any]
    bounces: _Ranges | None

@overload
def billiards(
    *table: _Numbers | None, question: Literal[True], **keywords: Unpack[_Billiards]
) -> Puzzle: ...
@overload
def billiards(
    *table: _Ranges | None, shard: tuple[int, int] | str, **keywords: Unpack[_BilliardsRanges]
) -> Shard: ...
@overload
def billiards(
    *table: _Numbers | None, each: _Rows, **keywords: Unpack[_Billiards]
) -> Table[results.BilliardsResult]: ...
@overload
def billiards(
    *table: _Numbers | None, all: Literal[True], **keywords: Unpack[_Billiards]
) -> Solutions[results.BilliardsResult]: ...
@overload
def billiards(
    *table: _Numbers | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Billiards],
) -> Answer[results.BilliardsResult]: ...
@overload
def billiards(
    *table: _Ranges | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_BilliardsRanges],
) -> Table[results.BilliardsResult]: ...

class _Hexagon(Settings, total=False):
    from_: _Numbers | None
    sums: _Numbers | None
    given: _Rows | None
    count: bool

class _HexagonRanges(Settings, total=False):
    from_: _Ranges | None
    sums: _Ranges | None
    given: _Rows | None
    count: bool

@overload
def hexagon(
    order: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Hexagon]
) -> Puzzle: ...
@overload
def hexagon(
    order: _Ranges | None = None,
    *,
    shard: tuple[int, int] | str,
    **keywords: Unpack[_HexagonRanges],
) -> Shard: ...
@overload
def hexagon(
    order: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Hexagon]
) -> Table[results.HexagonResult]: ...
@overload
def hexagon(
    order: _Numbers | None = None, *, all: Literal[True], **keywords: Unpack[_Hexagon]
) -> Solutions[results.HexagonResult]: ...
@overload
def hexagon(
    order: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Hexagon],
) -> Answer[results.HexagonResult]: ...
@overload
def hexagon(
    order: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_HexagonRanges],
) -> Table[results.HexagonResult]: ...

class _Place(Settings, total=False):
    values: _Number | Iterable[_Number] | None
    count: bool

class _PlaceRanges(Settings, total=False):
    values: _Number | Iterable[_Number] | None
    count: bool

@overload
def place(
    size: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Place]
) -> Puzzle: ...
@overload
def place(
    size: _Ranges | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_PlaceRanges]
) -> Shard: ...
@overload
def place(
    size: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Place]
) -> Table[results.PlaceResult]: ...
@overload
def place(
    size: _Numbers | None = None, *, all: Literal[True], **keywords: Unpack[_Place]
) -> Solutions[results.PlaceResult]: ...
@overload
def place(
    size: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Place],
) -> Answer[results.PlaceResult]: ...
@overload
def place(
    size: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_PlaceRanges],
) -> Table[results.PlaceResult]: ...

class _Chess(Settings, total=False):
    most: bool
    fewest: bool
    pieces: Hashable | Iterable[Any]
    bishops: Literal["opposite", "same", "any"] | None
    position: _Rows | None
    size: _Numbers | None
    count: bool

class _ChessRanges(Settings, total=False):
    most: bool
    fewest: bool
    pieces: Hashable | Iterable[Any]
    bishops: Literal["opposite", "same", "any"] | None
    position: _Rows | None
    size: _Ranges | None
    count: bool

@overload
def chess(
    name: str | None = None, /, *, question: Literal[True], **keywords: Unpack[_Chess]
) -> Puzzle: ...
@overload
def chess(
    name: str | None = None, /, *, shard: tuple[int, int] | str, **keywords: Unpack[_ChessRanges]
) -> Shard: ...
@overload
def chess(
    name: str | None = None, /, *, each: _Rows, **keywords: Unpack[_Chess]
) -> Table[results.ChessResult]: ...
@overload
def chess(
    name: str | None = None, /, *, all: Literal[True], **keywords: Unpack[_Chess]
) -> Solutions[results.ChessResult]: ...
@overload
def chess(
    name: str | None = None,
    /,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Chess],
) -> Answer[results.ChessResult]: ...
@overload
def chess(
    name: str | None = None,
    /,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_ChessRanges],
) -> Table[results.ChessResult]: ...

class _Chain(Settings, total=False):
    cuts: _Numbers | None
    loop: bool

class _ChainRanges(Settings, total=False):
    cuts: _Ranges | None
    loop: bool

@overload
def chain(
    links: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Chain]
) -> Puzzle: ...
@overload
def chain(
    links: _Ranges | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_ChainRanges]
) -> Shard: ...
@overload
def chain(
    links: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Chain]
) -> Table[results.ChainResult]: ...
@overload
def chain(
    links: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_Chain],
) -> Answer[results.ChainResult]: ...
@overload
def chain(
    links: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_ChainRanges],
) -> Table[results.ChainResult]: ...

class _Clock(Settings, total=False):
    hands: _Numbers | None
    period: Hashable | Iterable[Any]
    closest: bool
    swaps: bool
    angle: _Numbers | None
    count: bool

class _ClockRanges(Settings, total=False):
    hands: _Ranges | None
    period: Hashable | Iterable[Any]
    closest: bool
    swaps: bool
    angle: _Ranges | None
    count: bool

@overload
def clock(
    name: str | None = None, /, *, question: Literal[True], **keywords: Unpack[_Clock]
) -> Puzzle: ...
@overload
def clock(
    name: str | None = None, /, *, shard: tuple[int, int] | str, **keywords: Unpack[_ClockRanges]
) -> Shard: ...
@overload
def clock(
    name: str | None = None, /, *, each: _Rows, **keywords: Unpack[_Clock]
) -> Table[results.ClockResult]: ...
@overload
def clock(
    name: str | None = None, /, *, all: Literal[True], **keywords: Unpack[_Clock]
) -> Solutions[results.ClockResult]: ...
@overload
def clock(
    name: str | None = None,
    /,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Clock],
) -> Answer[results.ClockResult]: ...
@overload
def clock(
    name: str | None = None,
    /,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_ClockRanges],
) -> Table[results.ClockResult]: ...

class _Odds(Settings, total=False):
    bias: _Numbers | None

class _OddsRanges(Settings, total=False):
    bias: _Ranges | None

@overload
def odds(
    first: _Numbers | None = None,
    second: _Numbers | None = None,
    *,
    question: Literal[True],
    **keywords: Unpack[_Odds],
) -> Puzzle: ...
@overload
def odds(
    first: _Ranges | None = None,
    second: _Ranges | None = None,
    *,
    shard: tuple[int, int] | str,
    **keywords: Unpack[_OddsRanges],
) -> Shard: ...
@overload
def odds(
    first: _Numbers | None = None,
    second: _Numbers | None = None,
    *,
    each: _Rows,
    **keywords: Unpack[_Odds],
) -> Table[results.OddsResult]: ...
@overload
def odds(
    first: _Numbers | None = None,
    second: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_Odds],
) -> Answer[results.OddsResult]: ...
@overload
def odds(
    first: _Ranges | None = None,
    second: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_OddsRanges],
) -> Table[results.OddsResult]: ...

class _Socks(Settings, total=False):
    pairs: _Numbers | None
    alike: _Numbers | None

class _SocksRanges(Settings, total=False):
    pairs: _Ranges | None
    alike: _Ranges | None

@overload
def socks(
    *drawer: _Numbers | None, question: Literal[True], **keywords: Unpack[_Socks]
) -> Puzzle: ...
@overload
def socks(
    *drawer: _Ranges | None, shard: tuple[int, int] | str, **keywords: Unpack[_SocksRanges]
) -> Shard: ...
@overload
def socks(
    *drawer: _Numbers | None, each: _Rows, **keywords: Unpack[_Socks]
) -> Table[results.SocksResult]: ...
@overload
def socks(
    *drawer: _Numbers | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_Socks],
) -> Answer[results.SocksResult]: ...
@overload
def socks(
    *drawer: _Ranges | None,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_SocksRanges],
) -> Table[results.SocksResult]: ...

class _Change(Settings, total=False):
    coins: _Number | Iterable[_Number] | None
    fewest: bool
    frobenius: bool
    count: bool

class _ChangeRanges(Settings, total=False):
    coins: _Number | Iterable[_Number] | None
    fewest: bool
    frobenius: bool
    count: bool

@overload
def change(
    amount: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Change]
) -> Puzzle: ...
@overload
def change(
    amount: _Ranges | None = None,
    *,
    shard: tuple[int, int] | str,
    **keywords: Unpack[_ChangeRanges],
) -> Shard: ...
@overload
def change(
    amount: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Change]
) -> Table[results.ChangeResult]: ...
@overload
def change(
    amount: _Numbers | None = None, *, all: Literal[True], **keywords: Unpack[_Change]
) -> Solutions[results.ChangeResult]: ...
@overload
def change(
    amount: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_Change],
) -> Answer[results.ChangeResult]: ...
@overload
def change(
    amount: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    all: Literal[False] = False,
    **keywords: Unpack[_ChangeRanges],
) -> Table[results.ChangeResult]: ...

class _Mobius(Settings, total=False):
    paper: Hashable | Iterable[Any]

class _MobiusRanges(Settings, total=False):
    paper: Hashable | Iterable[Any]

@overload
def mobius(
    ratio: _Numbers | None = None, *, question: Literal[True], **keywords: Unpack[_Mobius]
) -> Puzzle: ...
@overload
def mobius(
    ratio: _Ranges | None = None, *, shard: tuple[int, int] | str, **keywords: Unpack[_MobiusRanges]
) -> Shard: ...
@overload
def mobius(
    ratio: _Numbers | None = None, *, each: _Rows, **keywords: Unpack[_Mobius]
) -> Table[results.MobiusResult]: ...
@overload
def mobius(
    ratio: _Numbers | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_Mobius],
) -> Answer[results.MobiusResult]: ...
@overload
def mobius(
    ratio: _Ranges | None = None,
    *,
    question: Literal[False] = False,
    shard: None = None,
    each: None = None,
    **keywords: Unpack[_MobiusRanges],
) -> Table[results.MobiusResult]: ...
