"""Typed results, from the JSON Schema of an answer.

Each of its objects is one frozen dataclass. Where the schema has several kinds of an object, the
class has the fields of all, and those of the other kinds are `None`.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeAlias

from . import _native
from ._errors import keyword_of
from ._numbers import number

Schema: TypeAlias = dict[str, Any]
Nodes: TypeAlias = Mapping[str, Hashable]

_WHOLE = json.loads(_native.schema())
DEFINITIONS: dict[str, Schema] = _WHOLE["$defs"]
_PARTS = [branch["properties"] for branch in _WHOLE["oneOf"]]
RESULTS: dict[str, Schema] = {parts["family"]["const"]: parts["result"] for parts in _PARTS}


def _unpacked(runs: str, _: Nodes) -> list[int]:
    marks = (mark * int(count or 1) for count, mark in re.findall(r"([0-9]*)([x.])", runs))
    return [coin for coin, mark in enumerate("".join(marks), 1) if mark == "x"]


_NUMBER = ("int | Fraction | float", lambda text, _: number(text))
STRINGS: dict[str, tuple[str, Callable[[str, Nodes], object]]] = {
    "BigInteger": ("int", lambda digits, _: _native.integer(digits)),
    "RealNumber": _NUMBER,
    "CoinsSet": ("list[int]", _unpacked),
    "length": _NUMBER,
    "point": _NUMBER,
    "nodes": ("Hashable", lambda name, nodes: nodes.get(name, name)),
    "MazeRoute.start": ("tuple[int, ...]", lambda cell, _: tuple(map(int, cell.split(",")))),
}
"""The strings that stand for something else, by their definition or field: its type and reader."""


def referent(schema: Schema) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def kinds(schema: Schema) -> list[Schema]:
    return list(schema.get("oneOf") or schema.get("anyOf") or [schema])


def class_name(definition: str) -> str:
    return re.sub("Outcome$", "Result", definition)


def field_key(definition: str, field: str) -> str:
    return f"{definition}.{field}" if f"{definition}.{field}" in STRINGS else field


def _objects(schema: Schema) -> list[Schema]:
    """Each kind, with the fields that it takes from another definition."""
    found = []
    for kind in kinds(schema):
        base = DEFINITIONS.get(referent(kind), {}) if "properties" in kind else {}
        if properties := base.get("properties", {}) | kind.get("properties", {}):
            tags = {key: it["const"] for key, it in properties.items() if "const" in it}
            required = base.get("required", []) + kind.get("required", [])
            found.append({"properties": properties, "required": required, "tags": tags})
    return found


KINDS = {name: _objects(schema) for name, schema in DEFINITIONS.items()}
FIELDS = {
    name: {
        field: keyword_of(field) for kind in own for field in (*kind["tags"], *kind["properties"])
    }
    for name, own in KINDS.items()
    if own
}
"""Each class's fields, and their names in Python."""

_CLASSES: dict[str, type] = {}


def _shown(own: object) -> str:
    given = (f"{name}={it!r}" for name, it in vars(own).items() if it is not None)
    return f"{type(own).__name__}({', '.join(given)})"


def class_of(definition: str) -> type:
    if definition not in _CLASSES:
        name, fields = class_name(definition), FIELDS[definition].values()
        made = dataclasses.make_dataclass(
            name, fields, namespace={"__repr__": _shown}, frozen=True, kw_only=True
        )
        made.__module__ = "munchhausen.results"
        _CLASSES.setdefault(definition, made)
    return _CLASSES[definition]


def _typed(stored: Any, schema: Schema, key: str, nodes: Nodes) -> Any:
    if stored is None or isinstance(stored, int | float):
        return stored
    schema = schema["anyOf"][0] if "anyOf" in schema else schema
    if (definition := referent(schema)) and isinstance(stored, dict):
        for kind in KINDS[definition]:
            if all(stored.get(tag) == value for tag, value in kind["tags"].items()):
                own = kind["properties"]
                typed = {
                    name: _typed(
                        stored.get(field), own.get(field, {}), field_key(definition, field), nodes
                    )
                    for field, name in FIELDS[definition].items()
                }
                return class_of(definition)(**typed)
    if definition:
        return _typed(stored, DEFINITIONS[definition], definition, nodes)
    if isinstance(stored, str):
        return STRINGS[key][1](stored, nodes) if key in STRINGS else stored
    if isinstance(stored, dict):
        return stored
    schemas = schema.get("prefixItems") or [schema.get("items", {})] * len(stored)
    return [_typed(item, own, key, nodes) for item, own in zip(stored, schemas)]


def result_of(family: str, stored: object, nodes: Nodes) -> object:
    return _typed(stored, RESULTS[family], "", nodes)


def detail_of(family: str, stored: Any, nodes: Nodes) -> Any:
    """A solution has no schema of its own, and takes the class of its family that has its fields."""
    if isinstance(stored, list):
        return [detail_of(family, item, nodes) for item in stored]
    if isinstance(stored, dict):
        own = (name for name in FIELDS if name.lower().startswith(family))
        fitting = (name for name in own if stored.keys() <= FIELDS[name].keys())
        definition = min(fitting, key=lambda name: len(FIELDS[name]), default=None)
        typed = definition and _typed(stored, {"$ref": definition}, "", nodes)
        if dataclasses.is_dataclass(typed):
            return typed
        return {key: detail_of(family, item, nodes) for key, item in stored.items()}
    return stored
