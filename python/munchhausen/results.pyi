# Written by python/tools/write_stubs.py.
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

@dataclass(frozen=True, kw_only=True)
class BilliardsBounce:
    face: int
    point: list[int | Fraction | float]

@dataclass(frozen=True, kw_only=True)
class BilliardsEnding:
    kind: Literal["repeats", "corner", "open", "gave-up"]
    point: list[int | Fraction | float] | None

@dataclass(frozen=True, kw_only=True)
class BilliardsPath:
    bounces: list[BilliardsBounce]
    equal: bool
    length: int | Fraction | float

@dataclass(frozen=True, kw_only=True)
class BilliardsPaths:
    count: int | None
    paths: list[BilliardsPath]

@dataclass(frozen=True, kw_only=True)
class BilliardsResult:
    kind: Literal["paths", "shot"]
    count: int | None
    paths: list[BilliardsPath] | None
    bounces: list[BilliardsBounce] | None
    ending: BilliardsEnding | None

@dataclass(frozen=True, kw_only=True)
class BilliardsShot:
    bounces: list[BilliardsBounce]
    count: int
    ending: BilliardsEnding

@dataclass(frozen=True, kw_only=True)
class BlocksBounds:
    at_least: int
    depth: int
    designs: list[BlocksDesign] | None

@dataclass(frozen=True, kw_only=True)
class BlocksDesign:
    alike: list[str] | None
    goal: list[str] | None
    locked_x: str | None
    locked_y: str | None
    moves: list[str]
    start: list[str]
    vacant: list[list[int]] | None

@dataclass(frozen=True, kw_only=True)
class BlocksResult:
    kind: Literal["solution", "count", "positions", "designs", "impossible", "gave-up"]
    moves: list[str] | None
    played: list[str] | None
    count: int | None
    by_distance: list[int] | None
    designs: list[BlocksDesign] | None
    at_least: int | None
    depth: int | None

@dataclass(frozen=True, kw_only=True)
class ChainResult:
    cut_links: list[int]
    links: int

@dataclass(frozen=True, kw_only=True)
class ChangeHandful:
    coin: int
    count: int

@dataclass(frozen=True, kw_only=True)
class ChangeResult:
    kind: Literal["counted", "paid", "unpayable", "impossible", "gave-up"]
    count: int | None
    payment: list[ChangeHandful] | None
    largest: int | None

@dataclass(frozen=True, kw_only=True)
class ChessResult:
    kind: Literal["solved", "counted", "impossible", "moves", "gave-up"]
    best: ChessSolution | None
    count: int | None
    raw_count: int | None
    moves: int | None
    proved: bool | None

@dataclass(frozen=True, kw_only=True)
class ChessSolution:
    moves: int
    position: str

@dataclass(frozen=True, kw_only=True)
class ClockResult:
    kind: Literal["solved", "gave-up"]
    count: int | None
    degrees: int | Fraction | float | None
    times: list[ClockTime] | None

@dataclass(frozen=True, kw_only=True)
class ClockTime:
    seconds: int | Fraction | float
    swapped: int | Fraction | float | None

@dataclass(frozen=True, kw_only=True)
class ClockTimes:
    count: int
    degrees: int | Fraction | float | None
    times: list[ClockTime]

@dataclass(frozen=True, kw_only=True)
class CoinsBest:
    by_search: bool
    coin: int | None
    weighings: list[CoinsWeighing]

@dataclass(frozen=True, kw_only=True)
class CoinsOthers:
    halving: int
    some_coin: int
    thirds: int

@dataclass(frozen=True, kw_only=True)
class CoinsResult:
    kind: Literal["proof", "no-proof", "count", "verified", "gave-up"]
    best: CoinsBest | None
    lower_bound: int | None
    others: CoinsOthers | None
    proofs: int | None
    weighings: int | None
    pinned: list[int] | None
    rival: list[list[int]] | None
    undecided: list[int] | None

@dataclass(frozen=True, kw_only=True)
class CoinsWeighing:
    balanced: bool
    left: list[int]
    right: list[int]

@dataclass(frozen=True, kw_only=True)
class CryptComposed:
    solution: CryptSolution
    terms: list[str]
    total: str

@dataclass(frozen=True, kw_only=True)
class CryptResult:
    kind: Literal["impossible", "unique", "several", "counted", "unfinished", "made"]
    solution: CryptSolution | None
    another: CryptSolution | None
    count: int | None
    at_least: int | None
    finished: bool | None
    sums: list[CryptComposed] | None

@dataclass(frozen=True, kw_only=True)
class CryptSolution:
    dots: list[int]
    letters: dict[str, int]

@dataclass(frozen=True, kw_only=True)
class FoldResult:
    found: Literal["count", "foldable", "crossing", "nothing"]
    count: int | None
    shapes: int | None
    mountains: list[list[int]] | None
    valleys: list[list[int]] | None
    creases: list[list[int]] | None

@dataclass(frozen=True, kw_only=True)
class HexagonResult:
    kind: Literal["found", "counted", "impossible", "gave-up"]
    board: list[int] | None
    count: int | None
    raw_count: int | None
    at_least: int | None

@dataclass(frozen=True, kw_only=True)
class JugsMeasure:
    amount: int
    steps: int

@dataclass(frozen=True, kw_only=True)
class JugsResult:
    kind: Literal["route", "impossible", "reach", "gave-up"]
    count: int | None
    route: JugsRoute | None
    ways: list[JugsRoute] | None
    amounts: list[JugsMeasure] | None
    at_least: int | None

@dataclass(frozen=True, kw_only=True)
class JugsRoute:
    drained: int
    end: list[int]
    first: list[JugsStep]
    last: list[JugsStep]
    rule: JugsRule | None
    steps: int

@dataclass(frozen=True, kw_only=True)
class JugsRule:
    from_: int
    rounds: int

@dataclass(frozen=True, kw_only=True)
class JugsStep:
    action: Literal["fill", "empty", "pour"]
    vessel: int | None
    from_: int | None
    to: int | None

@dataclass(frozen=True, kw_only=True)
class MazeResult:
    kind: Literal["shortest", "cut-off", "gave-up"]
    count: int | None
    length: int | Fraction | float | None
    route: MazeRoute | None
    region: int | None

@dataclass(frozen=True, kw_only=True)
class MazeRoute:
    kind: Literal["cells", "nodes"]
    moves: str | None
    start: tuple[int, ...] | None
    nodes: list[Hashable] | None

@dataclass(frozen=True, kw_only=True)
class MobiusFold:
    bottom: int | Fraction | float
    crease: Literal["mountain", "valley"]
    top: int | Fraction | float

@dataclass(frozen=True, kw_only=True)
class MobiusResult:
    folds: list[MobiusFold]
    layers: int

@dataclass(frozen=True, kw_only=True)
class OddsResult:
    kind: Literal["solved", "spread", "gave-up"]
    losses: int | None
    out_of: int | None
    ties: int | None
    wins: int | None
    least: int | None
    ways: list[int] | None

@dataclass(frozen=True, kw_only=True)
class OddsSpread:
    least: int
    ways: list[int]

@dataclass(frozen=True, kw_only=True)
class PlaceBoard:
    cells: list[int]
    total: int

@dataclass(frozen=True, kw_only=True)
class PlaceResult:
    kind: Literal["solved", "counted", "gave-up"]
    best: PlaceBoard
    count: int | None
    raw_count: int | None
    at_most: int | None

@dataclass(frozen=True, kw_only=True)
class SocksResult:
    kind: Literal["solved", "impossible"]
    unluckiest: list[int] | None

@dataclass(frozen=True, kw_only=True)
class TilesResult:
    kind: Literal["solved", "counted", "impossible", "positions", "dealt", "gave-up"]
    solution: TilesSolution | None
    count: int | None
    blank_at_home: int | None
    reachable: int | None
    board: list[int] | None
    at_least: int | None
    best: TilesSolution | None

@dataclass(frozen=True, kw_only=True)
class TilesSolution:
    directions: str
    tiles: list[int]

@dataclass(frozen=True, kw_only=True)
class WordsResult:
    kind: Literal["grid", "impossible", "count", "gave-up"]
    rows: list[str] | None
    count: int | None
    at_least: int | None
