"""From Python's values to the command's words. What is large, or has rows, becomes a file in memory."""

import csv
import io
import os
import re
from collections.abc import Hashable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeGuard

from ._answer import Answer, Inputs
from ._errors import InputError

MOST_ITEMS = 100_000
"""More than any list of numbers may have. It keeps an endless one from hanging."""

MOST_BITS = 14_000
"""Python refuses to write out much more."""

_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class Field(NamedTuple):
    """As `munchhausen::Field` describes it."""

    name: str
    keyword: str
    kind: str
    is_positional: bool
    or_file: bool
    tabulates: bool
    takes_several: bool
    arity: int


def _is_collection(value: object) -> TypeGuard[Iterable[Any]]:
    is_scalar = isinstance(value, str | bytes | os.PathLike) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Iterable) and not is_scalar


def _is_range(value: object, field: Field) -> TypeGuard[range]:
    """Whether it asks for a table, and is no list of numbers."""
    return isinstance(value, range) and (field.tabulates or field.kind == "text")


def _word(value: object, field: Field) -> str:
    if _is_range(value, field):
        if not value or (value.step != 1 and value[0] != value[-1]):
            raise InputError(
                "a table takes a range with some numbers, in steps of 1", field.keyword
            )
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, range) and value and value.step == 1 and field.name in ("coins", "values"):
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if _is_collection(value):
        items = (_word(item, field) for item in islice(value, MOST_ITEMS))
        return ("x" if field.kind == "size" or field.name == "paper" else ",").join(items)
    return str(value)


def _rows(rows: Iterable[Any]) -> bytes:
    """Lines of text, or rows of cells as a spreadsheet would save them."""
    text = io.StringIO()
    cells = csv.writer(text, lineterminator="\n")
    for row in rows:
        if isinstance(row, Answer):
            row = row.to_json()
        if isinstance(row, str):
            text.write(row.rstrip("\r\n") + "\n")
        else:
            row = row if _is_collection(row) else [row]
            cells.writerow(
                "." if it is None else int(it) if isinstance(it, bool) else it for it in row
            )
    return text.getvalue().encode()


def _grid(grid: Any) -> bytes:
    is_array = getattr(grid, "ndim", 0) == 2 and hasattr(grid, "tobytes") and grid.size
    if is_array and grid.dtype.kind in "biuf" and (grid.clip(0, 9).astype("u1") == grid).all():
        # An array of digits is laid out without a step of Python's for each cell.
        (height, width), text = grid.shape, bytearray(b"," * 2 * grid.size)
        text[::2] = grid.astype("u1").tobytes().translate(_DIGITS)
        text[2 * width - 1 :: 2 * width] = b"\n" * height
        return bytes(text)
    rows = grid.tolist() if hasattr(grid, "tolist") else list(grid)
    is_one_row = not any(isinstance(row, str) or _is_collection(row) for row in rows)
    return _rows([rows] if is_one_row else rows)


def is_network(value: object) -> bool:
    """A graph of networkx's, or its edges as tuples. Lists and arrays are the rows of a grid."""
    has_edges = isinstance(value, list | tuple | set) and isinstance(next(iter(value), 0), tuple)
    return has_edges or hasattr(value, "is_directed")


def _adjacency(network: Any) -> Iterable[tuple[Hashable, Iterable[tuple[Hashable, Any]]]]:
    """Each node, and where its edges lead, each with its attributes."""
    if not hasattr(network, "is_directed"):
        if any(len(edge) not in (2, 3) for edge in network):
            raise InputError("an edge is two nodes, and perhaps its length", "maze")
        return ((one, [(other, dict(zip(["weight"], rest)))]) for one, other, *rest in network)
    # An edge to itself keeps a node that has no other.
    leading = ((node, ends or {node: {0: {}}}) for node, ends in network.adjacency())
    if network.is_multigraph():
        return (
            (node, [(end, it) for end in ends for it in ends[end].values()])
            for node, ends in leading
        )
    return ((node, ends.items()) for node, ends in leading)


def _in_decimals(fraction: re.Match[str]) -> str:
    """One that has no end of decimals stays, and is refused."""
    top, bottom = map(int, fraction.groups())
    places = next((it for it in range(100) if 10**it % bottom == 0), None)
    return fraction[0] if places is None else f"{top * 10**places // bottom}e-{places}"


def name_nodes(network: Any, inputs: Inputs) -> tuple[str, dict[Hashable, str]]:
    """The file that holds the edges, and the name that each node has in it."""
    is_graph = hasattr(network, "is_directed")
    nodes = list(network if is_graph else {node: 0 for edge in network for node in edge[:2]})
    if set(map(type, nodes)) == {int}:
        names = cells = dict(zip(nodes, map(str, nodes)))
    else:
        names = {node: " ".join(str(node).split()) for node in nodes}
        if len(set(names.values()) - {""}) < len(names):
            names = {it: f"{names[it]} #{place}".lstrip() for place, it in enumerate(names, 1)}
        cells = {node: '"' + name.replace('"', '""') + '"' for node, name in names.items()}
    # A graph whose edges go both ways has each of them twice.
    has_each_once = not is_graph or network.is_directed()
    lines = [
        f"{one},{other},{attributes.get('weight', 1)}\n"
        for node, edges in _adjacency(network)
        for one in [cells[node]]
        for end, attributes in edges
        if (other := cells[end]) >= one or has_each_once
    ]
    text = "".join(["from,to,length\n", *lines])
    if "/" in text:
        text = re.sub(r"(?<=,)([0-9]+)/([0-9]+)$", _in_decimals, text, flags=re.MULTILINE)
    inputs.files["<maze>.csv"] = text.encode()
    inputs.nodes = dict(zip(names.values(), names))
    return "<maze>.csv", names


def words_of(value: Any, field: Field, inputs: Inputs) -> list[str]:
    """One for each value that the field is given."""
    if type(value) is int and value.bit_length() > MOST_BITS:
        raise InputError("the number is past every limit", field.keyword)
    if type(value) is int or type(value) is str:
        return [str(value)]
    if isinstance(value, Answer):
        value = [value]
    if not _is_collection(value) or _is_range(value, field):
        return [_word(value, field)]
    if isinstance(value, Mapping) and field.kind in ("text", "list"):
        return [f"{key}={item}" for key, item in value.items()]
    if field.kind == "file-to-read" and field.takes_several:
        return [
            os.fsdecode(item)
            if isinstance(item, str | os.PathLike)
            else _held(_rows([item]), field, inputs)
            for item in value
        ]
    if field.kind == "grid":
        is_size = field.tabulates and isinstance(value, tuple) and len(value) == 2
        if is_size and not any(isinstance(side, str | list | tuple) for side in value):
            return ["x".join(_word(side, field) for side in value)]
        return [_held(_grid(value), field, inputs)]
    if field.or_file or field.kind == "file-to-read":
        return [_held(_rows(value), field, inputs)]
    # A tuple of numbers is one cell or point, unless the field is all numbers.
    is_point = field.kind == "text" and isinstance(value, tuple) and field.arity != 2
    if field.takes_several and not (
        is_point and not any(isinstance(it, str | tuple) for it in value)
    ):
        return [_word(item, field) for item in islice(value, MOST_ITEMS)]
    return [_word(value, field)]


def _held(contents: bytes, field: Field, inputs: Inputs) -> str:
    name = f"<{field.keyword}>"
    while name in inputs.files:
        name += "'"
    inputs.files[name] = contents
    return name
