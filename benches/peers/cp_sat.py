"""Models for OR-Tools CP-SAT: `cp_sat.py MODEL ARGUMENTS.json` prints a value and the seconds.

The value is what `baron -q` prints, or null if the time ran out.
"""

import itertools
import json
import sys
import time
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model

Result = tuple[object, float]

SQUARES = list(itertools.product(range(8), repeat=2))
STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
SLANTED = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
# For each kind: how many there are, its steps, and how often it may repeat one.
KINDS = {
    "K": (STRAIGHT + SLANTED, 1),
    "Q": (STRAIGHT + SLANTED, 7),
    "R": (STRAIGHT, 7),
    "B": (SLANTED, 7),
    "N": (LEAPS, 1),
}


class Tally(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def count(model: cp_model.CpModel, seconds: float) -> tuple[int | None, float]:
    solver, tally = cp_model.CpSolver(), Tally()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    start = time.perf_counter()
    is_done = solver.solve(model, tally) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return tally.count if is_done else None, time.perf_counter() - start


def optimum(model: cp_model.CpModel, seconds: float) -> Result:
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    start = time.perf_counter()
    is_done = solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value) if is_done else None, time.perf_counter() - start


def coins(number: int, weighings: list[dict[str, Any]]) -> Result:
    """Asks for a labelling other than the true one."""
    model = cp_model.CpModel()
    labels = range(1, number + 1)
    has = {(coin, weight): model.new_bool_var("") for coin in labels for weight in labels}
    for label in labels:
        model.add_exactly_one(has[label, weight] for weight in labels)
        model.add_exactly_one(has[coin, label] for coin in labels)
    for weighing in weighings:
        left, right = (
            sum(weight * has[coin, weight] for coin in weighing[pan] for weight in labels)
            for pan in ("left", "right")
        )
        model.add(left == right if weighing["balanced"] else left < right)
    model.add_bool_or(~has[label, label] for label in labels)
    tries: list[Result] = []
    # Two workers are far slower than either: they do not prove 19 coins within a minute.
    for workers in (1, 8):
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = workers
        solver.parameters.linearization_level = 2
        solver.parameters.max_time_in_seconds = min([20, *(seconds for _, seconds in tries)])
        start = time.perf_counter()
        status = solver.solve(model)
        value = "proof" if status == cp_model.INFEASIBLE else "not-a-proof"
        if status != cp_model.UNKNOWN or not tries:
            tries.append(
                (None if status == cp_model.UNKNOWN else value, time.perf_counter() - start)
            )
    return min(tries, key=lambda attempt: attempt[1])


def crypt(puzzles: list[str], base: int, by_columns: bool) -> Result:
    """Counts the solutions of each sum, with carries or as one equation. Building is timed too."""
    start = time.perf_counter()
    counts = [count(sum_model(puzzle, base, by_columns), 70)[0] for puzzle in puzzles]
    return None if None in counts else "\n".join(map(str, counts)), time.perf_counter() - start


def sum_model(puzzle: str, base: int, by_columns: bool) -> cp_model.CpModel:
    *terms, total = words = puzzle.replace("=", "+").split("+")
    leading = {word[0] for word in words if len(word) > 1}
    model = cp_model.CpModel()
    digits = {
        letter: model.new_int_var(int(letter in leading), base - 1, letter)
        for letter in sorted(set("".join(words)))
    }
    model.add_all_different(digits.values())
    excesses = [
        sum(digits[term[-place]] for term in terms if len(term) >= place) - digits[total[-place]]
        for place in range(1, len(total) + 1)
    ]
    if by_columns:
        carries: list[cp_model.IntVar | int] = [0, 0]
        carries[1:1] = [model.new_int_var(0, len(terms) - 1, "") for _ in total[1:]]
        for column, excess in enumerate(excesses):
            model.add(excess + carries[column] == base * carries[column + 1])
    else:
        model.add(sum(excess * base**column for column, excess in enumerate(excesses)) == 0)
    return model


def hexagon() -> Result:
    """The model of hexagon.mzn, for order 3."""
    model = cp_model.CpModel()
    steps = range(-2, 3)
    places = [(a, b) for a in steps for b in steps if a + b in steps]
    cells = {place: model.new_int_var(1, 19, str(place)) for place in places}
    model.add_all_different(cells.values())
    for step in steps:
        for down, right in [(1, 0), (0, 1), (1, 1)]:
            model.add(sum(cells[a, b] for a, b in places if down * a + right * b == step) == 38)
    for corner in [(-2, 2), (0, 2), (2, 0), (2, -2), (0, -2)]:
        model.add(cells[-2, 0] < cells[corner])
    model.add(cells[-2, 2] < cells[0, -2])
    return count(model, 60)


def place(side: int, values: int) -> Result:
    model = cp_model.CpModel()
    cells = [(r, c) for r in range(side) for c in range(side)]
    worths = range(1, values + 1)
    stamp = {(cell, v): model.new_bool_var("") for cell in cells for v in worths}
    for cell in cells:
        model.add_at_most_one(stamp[cell, v] for v in worths)
    for down, across in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        for line in {down * r + across * c for r, c in cells}:
            members = [(r, c) for r, c in cells if down * r + across * c == line]
            for v in worths:
                model.add_at_most_one(stamp[cell, v] for cell in members)
    model.maximize(sum(v * placed for (_, v), placed in stamp.items()))
    return optimum(model, 60)


def chess(goal: str, pieces: str) -> Result:
    model, kinds = cp_model.CpModel(), sorted(set(pieces))
    stands = {(kind, square): model.new_bool_var("") for kind in kinds for square in SQUARES}
    empty = {square: model.new_bool_var("") for square in SQUARES}
    for square in SQUARES:
        model.add_exactly_one([empty[square], *(stands[kind, square] for kind in kinds)])
    if pieces.count("B") == 2:
        model.add_exactly_one(stands["B", square] for square in SQUARES if sum(square) % 2)
    moves = []
    for kind in kinds:
        steps, reach = KINDS[kind]
        model.add(sum(stands[kind, square] for square in SQUARES) == pieces.count(kind))
        for (x, y), (dx, dy) in itertools.product(SQUARES, steps):
            arrives = stands[kind, (x, y)]
            for target in ((x + n * dx, y + n * dy) for n in range(1, reach + 1)):
                if target in empty:
                    move = model.new_bool_var("")
                    model.add_bool_and(arrives, empty[target]).only_enforce_if(move)
                    model.add_bool_or(move, ~arrives, ~empty[target])
                    moves.append(move)
                    arrives = move
    (model.maximize if goal == "most" else model.minimize)(sum(moves))
    return optimum(model, 20)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.loads(Path(sys.argv[2]).read_text()))))
