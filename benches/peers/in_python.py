"""`in_python.py WORK SIDE` prints the value and the seconds of munchhausen (0) or its peer (1).

The time leaves out importing and making the input, and includes converting it.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from importlib import import_module

Sides = tuple[Callable[[], object], Callable[[], object]]
m = import_module("munchhausen")


def dice(count: int) -> Sides:
    d6 = import_module("icepool").d6
    return (
        lambda: m.odds(f"{count}d6", f"{count}d6").value,
        lambda: Fraction(((count @ d6) > (count @ d6)).probability(True)),
    )


def partitions(amount: int) -> Sides:
    partition = import_module("sympy").partition
    return lambda: m.change(amount, coins=range(1, amount + 1)).value, lambda: partition(amount)


def graph(side: int) -> Sides:
    nx, rng = import_module("networkx"), random.Random(1)
    grid = nx.convert_node_labels_to_integers(nx.grid_2d_graph(side, side))
    nx.set_edge_attributes(grid, {edge: rng.randint(1, 99) for edge in grid.edges}, "weight")
    return (
        lambda: m.maze(grid, start=0, goal=side**2 - 1).value,
        lambda: nx.shortest_path_length(grid, 0, side**2 - 1, weight="weight"),
    )


def array(side: int) -> Sides:
    np, sparse = import_module("numpy"), import_module("scipy.sparse")
    dijkstra = import_module("scipy.sparse.csgraph").dijkstra
    walls = np.random.default_rng(1).random((side, side)) < 0.2
    walls[:3, :3] = walls[-3:, -3:] = False

    def by_scipy() -> int:
        cells = np.arange(side**2).reshape(side, side)
        across, down = ~walls[:, 1:] & ~walls[:, :-1], ~walls[1:] & ~walls[:-1]
        ones = np.concatenate([cells[:, 1:][across], cells[1:][down]])
        others = np.concatenate([cells[:, :-1][across], cells[:-1][down]])
        edges = sparse.csr_matrix((np.ones(len(ones)), (ones, others)), shape=(side**2, side**2))
        return int(dijkstra(edges, directed=False, indices=0, unweighted=True)[-1])

    return lambda: m.maze(walls, start=(0, 0), goal=(side - 1, side - 1)).value, by_scipy


def tiles(_: int) -> Sides:
    peer, board = import_module("slidingpuzzle"), [[8, 6, 7], [2, 5, 4], [3, 0, 1]]
    return lambda: m.tiles(board).value, lambda: len(
        peer.search(import_module("numpy").array(board)).solution
    )


def main() -> None:
    name, size = sys.argv[1].split()
    work = globals()[name](int(size))[int(sys.argv[2])]
    # The first call of each package loads the rest of it.
    globals()[name](4)[int(sys.argv[2])]()
    start = time.perf_counter()
    value = work()
    print(json.dumps([str(value), time.perf_counter() - start]))


if __name__ == "__main__":
    main()
