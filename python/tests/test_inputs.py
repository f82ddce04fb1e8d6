"""Python's own values as puzzles, and errors that name the keyword."""

import pickle
import random
from fractions import Fraction

import munchhausen as m
import networkx as nx
import numpy as np
import pytest

BOARD = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        tuple(map(tuple, BOARD)),
        np.array(BOARD),
        np.array(BOARD, dtype=float),
        np.array(BOARD).T.copy().T,
        np.array(BOARD).ravel(),
        [8, 6, 7, 2, 5, 4, 3, 0, 1],
        ["8 6 7", "2 5 4", "3 0 1"],
        "8 6 7/2 5 4/3 0 1",
    ],
)
def test_a_board_in_any_form(board):
    assert m.tiles(board).value == 31


def test_grids_of_other_families(tmp_path):
    walls = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]])
    for maze in (walls, walls.astype(bool), walls.tolist(), [".#.", ".#.", "..."]):
        assert m.maze(maze, from_=(0, 0), to=(2, 0)).value == 6
    start, goal = [["A", "A", "B"], ["C", None, "B"], [None] * 3], ["...", "...", ".AA"]
    assert m.blocks(start, goal=goal).value == m.blocks("AAB/C.B/...", goal=".../.../.AA").value
    assert m.hexagon(3, given=[[3, 17, 18], [19]], count=True).value == 1
    (tmp_path / "board.txt").write_text("1 2\n0 3\n")
    assert m.tiles(tmp_path / "board.txt").value == 1


def test_lists_and_numbers_in_any_form():
    for coins in ([1, 5, 10, 25], {1, 5, 10, 25}, np.array([1, 5, 10, 25]), iter((1, 5, 10, 25))):
        assert m.change(np.int64(100), coins=coins).value == 242
    assert m.change(100, coins=range(1, 101)).value == 190569292
    assert m.jugs([8, 5, 3], closed=True, want=(4, 4, 0)).value == 7
    assert m.socks([10, 10], pairs=2).value == m.socks(10, 10, pairs=2).value
    assert m.odds(2, 1, bias=0.25).value == m.odds(2, 1, bias=Fraction(1, 4)).value
    assert m.crypt("AB+BA=CC", given={"A": 1}, count=True).value == 7
    assert m.billiards("square", shoot=[(Fraction(1, 2), 0), (2, 3)]).value == 10
    assert m.hexagon(3, from_=-9, count=True).value == 26


def test_any_iterable_is_a_word_list_and_is_kept_for_the_check():
    letters = "abcdefghijklmnopqrstuvwxyz"
    answer = m.words(
        size=2,
        count=True,
        list=(a + b + c for a in letters for b in letters for c in ["", *letters]),
    )
    assert answer.value == 26**3
    assert m.check(pickle.loads(pickle.dumps(answer))).confirmed


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_a_graph_has_the_routes_that_networkx_finds(kind):
    rng, graph = random.Random(1), kind()
    nodes = [0, 1, "1", (2, 3), 'a, "b"', "", " x", "from", "! c", 7.5, "lone"]
    graph.add_nodes_from(nodes)
    for _ in range(18):
        graph.add_edge(*rng.sample(nodes[:-1], 2), weight=rng.choice([1, 4, 2.5, Fraction(3, 4)]))
    for start in nodes:
        lengths = nx.single_source_dijkstra_path_length(graph, start)
        for goal in nodes:
            answer = m.maze(graph, start=start, goal=goal)
            assert answer.value == lengths.get(goal)
            if goal in lengths:
                route = answer.result.route.nodes
                assert (route[0], route[-1]) == (start, goal) and nx.is_path(graph, route)


@pytest.mark.parametrize(
    ("call", "keyword"),
    [
        (lambda: m.jugs(5, 3, want="x"), "want"),
        (lambda: m.fold(0), "size"),
        (lambda: m.fold(range(1, 9, 2)), "size"),
        (lambda: m.fold(5, blank="yes"), "blank"),
        (lambda: m.fold(5, time_limit=-1), "time_limit"),
        (lambda: m.fold(5, threads=0), "threads"),
        (lambda: m.hexagon(3, from_="x"), "from_"),
        (lambda: m.odds(2, 1, bias=Fraction(3, 2)), "bias"),
        (lambda: m.tiles([[1, 1], [2, 0]]), "board"),
        (lambda: m.change(5, coins=range(1, 10**15)), "coins"),
        (lambda: m.change(10**5000), "amount"),
        (lambda: m.crypt("A+", all=True), "puzzle"),
        (lambda: m.maze([(1, 2)], start=1, goal=3), "to"),
        (lambda: m.socks(3, 3, shard=(1, 2)), "shard"),
        (lambda: m.blocks("dads", top=2), "top"),
        (lambda: m.words(size=2, list=[]), "list"),
        (lambda: m.jugs(each=["5 3 --want 4", "5 3"]), "each"),
    ],
)
def test_bad_input_names_its_keyword(call, keyword):
    with pytest.raises(ValueError, match=f"^{keyword}: ") as raised:
        call()
    assert raised.value.keyword == keyword and "--" not in str(raised.value)


def test_a_wrong_call_is_a_type_error():
    for call in (lambda: m.fold(5, blanc=True), lambda: m.fold(5, 6), lambda: m.fold(5, size=6)):
        with pytest.raises(TypeError):
            call()


def test_an_output_never_replaces_an_input(tmp_path):
    maze = tmp_path / "maze.png"
    m.maze((5, 5), make=True, seed=1, save=maze)
    before = maze.read_bytes()
    with pytest.raises(ValueError, match="input"):
        m.maze(maze, png=maze)
    assert maze.read_bytes() == before
