"""Three classics beside js2, L'Âne Rouge beside klotski, and Rush Hour beside rush."""

import json
import random
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench import Bench, Peer, Timing, timed

CLIMB_15A = (
    "##.##/B...C/DDEFG/DEEFG/HHIJJ/HHIIJ/KKALL/MAAAN"
    " --goal ##A##/.AAA./...../...../...../...../...../..... --memory-limit 4G"
)
RECORD_BOARDS = [
    "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM",
    "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
]
HARD_BOARDS = 100
GENERATIONS = 5


def points(rows: list[str], sign: str) -> list[tuple[int, int]]:
    return [(x, y) for y, line in enumerate(rows) for x, cell in enumerate(line) if cell == sign]


def jimslide(bench: Bench, name: str) -> str:
    """A puzzle of the book as a Jimslide file, with the settings of that manual's examples."""
    puzzle = json.loads(bench.answer(name))["puzzle"]
    start, goal, alike = puzzle["start"], puzzle["goal"], puzzle["alike"]
    lone = set("".join(start)) - set("".join(alike)) - set(".#")
    lines = [f"xsize: {len(start[0])}", f"ysize: {len(start)}"]
    lines += [f"wall: {at}" for at in points(start, "#")]
    for kind, names in enumerate(sorted(lone) + alike, 1):
        cells = points(start, names[0])
        offsets = (str((x - cells[0][0], y - cells[0][1])) for x, y in cells)
        lines.append(f"piece: {kind} {' '.join(offsets)}")
        lines += [f"put: {kind} {points(start, piece)[0]}" for piece in names]
        lines += [f"win: {kind} {at}" for piece in names for at in points(goal, piece)[:1]]
    return "\n".join([*lines, "numthreads: 2", "bigmem: 1000000000", "smallmem: 10000000", ""])


def mutated(board: str, dice: random.Random) -> str:
    """The board with one car taken away and, if there is room, another put somewhere."""
    car = dice.choice(sorted(set(board) - set("Aox")))
    cells = list(board.replace(car, "o"))
    for _ in range(200):
        x, y, length = dice.randrange(6), dice.randrange(6), dice.choice([2, 2, 3])
        dx, dy = dice.choice([(1, 0), (0, 1)])
        wanted = [(x + n * dx, y + n * dy) for n in range(length)]
        if all(a < 6 and b < 6 and cells[6 * b + a] == "o" for a, b in wanted):
            for a, b in wanted:
                cells[6 * b + a] = car
            break
    return "".join(cells)


def hard_boards(bench: Bench) -> list[str]:
    """Seeded: the hardest positions of relatives of two record boards, no two alike."""
    dice = random.Random(1)
    boards = list(RECORD_BOARDS)
    found = {}
    for _ in range(GENERATIONS):
        batch = "\n".join({mutated(dice.choice(boards), dice): 0 for _ in range(2 * HARD_BOARDS)})
        Path("rush.txt").write_text(batch)
        for answer in map(
            json.loads, bench.answer("--rush --each rush.txt --hardest").splitlines()
        ):
            if answer["verdict"] == "solved":
                rows = answer["result"]["designs"][0]["start"]
                board = "".join(rows).replace(".", "o").replace("#", "x")
                found[tuple(map(board.index, board))] = (int(answer["value"]), board)
        boards = [board for _, board in sorted(found.values(), reverse=True)[:HARD_BOARDS]]
    return boards


def classic(bench: Bench, name: str) -> Timing:
    Path("puzzle.txt").write_text(jimslide(bench, name))
    return bench.baron("puzzle.txt --threads 2 -q", runs=5)


def js2(bench: Bench) -> Timing:
    timing = timed([bench.given("js2"), "puzzle.txt"])
    return replace(timing, output=re.findall(r"level: (\d+)", timing.output)[-1])


def klotski(bench: Bench) -> Timing:
    timing = timed([bench.given("klotski")], runs=201)
    return replace(timing, output=timing.output.split()[0])


def rush_hour(bench: Bench) -> Timing:
    Path("rush.txt").write_text("\n".join(hard_boards(bench)) + "\n")
    return bench.baron("--rush --each rush.txt --threads 2 -q", runs=5)


def rows(bench: Bench) -> None:
    for name in ["dirty-dozen-12", "tzer", "climb-12"]:
        bench.row(f"`{name}`", partial(classic, bench, name), Peer("js2", partial(js2, bench)))
    bench.quick("ane-rouge", Peer("klotski", partial(klotski, bench)), runs=201)
    rush = Peer("rush", lambda: timed([bench.given("rush"), "rush.txt"], runs=3))
    bench.row(f"{HARD_BOARDS} Rush Hour boards", partial(rush_hour, bench), rush)
    bench.quick("ane-rouge --make --turn")
    bench.row("Climb 15a", partial(bench.baron, f"{CLIMB_15A} -q"), long=True)
