"""Writes the stubs of what is made at run time, from the package that is installed."""

import importlib
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from munchhausen import _native, _schema
from munchhausen._errors import keyword_of

_families = importlib.import_module("munchhausen._families")

PACKAGE = Path(__file__).parents[1] / "munchhausen"
HEADING = "# Written by python/tools/write_stubs.py.\n"
PLAIN = {"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "None"}

FAMILIES_OPENING = """# mypy: disable-error-code="overload-overlap"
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
"""


def union(types: Iterator[str]) -> str:
    return " | ".join(sorted(dict.fromkeys(types), key=lambda name: name == "None"))


def type_of(schema: dict[str, Any], key: str) -> Iterator[str]:
    for kind in _schema.kinds(schema):
        name, types = _schema.referent(kind), kind.get("type", [])
        if name in _schema.STRINGS:
            yield _schema.STRINGS[name][0]
        elif name in _schema.FIELDS:
            yield _schema.class_name(name)
        elif name:
            yield from type_of(_schema.DEFINITIONS[name], name)
        elif "const" in kind or "enum" in kind:
            yield from (f"Literal[{value!r}]" for value in kind.get("enum") or [kind["const"]])
        else:
            yield from (
                plain_type(kind, it, key) for it in ([types] if isinstance(types, str) else types)
            )


def plain_type(schema: dict[str, Any], name: str, key: str) -> str:
    if name == "array":
        items = schema.get("prefixItems") or [schema["items"]]
        return f"list[{union(it for item in items for it in type_of(item, key))}]"
    if name == "object":
        return f"dict[str, {union(type_of(schema['additionalProperties'], key))}]"
    return _schema.STRINGS[key][0] if name == "string" and key in _schema.STRINGS else PLAIN[name]


def reachable(schema: Any, found: dict[str, None]) -> dict[str, None]:
    if isinstance(schema, dict) and (name := _schema.referent(schema)) and name not in found:
        found[name] = None
        reachable(_schema.DEFINITIONS[name], found)
    for part in (
        schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
    ):
        reachable(part, found)
    return found


def results() -> Iterator[str]:
    yield "from collections.abc import Hashable\nfrom dataclasses import dataclass\nfrom fractions import Fraction\nfrom typing import Literal\n"
    for name in sorted(reachable(_schema.RESULTS, {}).keys() & _schema.FIELDS.keys()):
        yield f"@dataclass(frozen=True, kw_only=True)\nclass {_schema.class_name(name)}:"
        for field, keyword in _schema.FIELDS[name].items():
            kinds, key = _schema.KINDS[name], _schema.field_key(name, field)
            schemas = [kind["properties"][field] for kind in kinds if field in kind["properties"]]
            types = [it for schema in schemas for it in type_of(schema, key)]
            types += ["None"] * any(field not in kind["required"] for kind in kinds)
            yield f"    {keyword}: {union(iter(types))}"


def takes(field: dict[str, Any], with_ranges: bool) -> str:
    kind = field["kind"]
    if kind == "flag":
        return "bool"
    if kind == "choice":
        return f"Literal{field['choices']} | None"
    if kind == "file-to-write":
        return "_Path | None"
    if kind in ("grid", "file-to-read") or field["or_file"]:
        return "_Rows | None"
    if field["tabulates"] or field["name"] == "range":
        return "_Ranges | None" if with_ranges else "_Numbers | None"
    return "Hashable | Iterable[Any]" if kind == "text" else "_Number | Iterable[_Number] | None"


def overloads(family: str, verb: str | None) -> tuple[list[str], list[str]]:
    """The classes of a function's keywords, and its signatures."""
    fields, name = _families.described(family, verb), (verb or family).title()
    result = f"results.{_schema.class_name(_schema.referent(_schema.RESULTS[family]))}"
    options = [it for it in fields if not it["is_positional"] and it["name"] not in ("all", "each")]
    classes, signatures = [], []
    for suffix, with_ranges in (("", False), ("Ranges", True)):
        classes.append(f"class _{name}{suffix}(Settings, total=False):")
        for field in options:
            names = map(keyword_of, (field["name"], *field["aliases"]))
            classes += [f"    {keyword}: {takes(field, with_ranges)}" for keyword in names]
        classes += ["    pass"] * (not options)
    lists = any(field["name"] == "all" for field in fields)
    ways = [
        ("question: Literal[True]", False, "Puzzle"),
        ("shard: tuple[int, int] | str", True, "Shard"),
    ]
    ways += [("each: _Rows", False, f"Table[{result}]")]
    ways += [("all: Literal[True]", False, f"Solutions[{result}]")] * lists
    plain = "question: Literal[False] = False, shard: None = None, each: None = None"
    plain += ", all: Literal[False] = False" * lists
    ways += [(plain, False, f"Answer[{result}]")] * (verb != "table") + [
        (plain, True, f"Table[{result}]")
    ]
    for marker, with_ranges, returned in ways:
        parameters = []
        for field in (field for field in fields if field["is_positional"]):
            keyword, types = keyword_of(field["name"]), takes(field, with_ranges)
            is_several = _families.field_of(field).takes_several
            parameters.append(
                f"*{keyword}: {types}" if is_several else f"{keyword}: {types} = None"
            )
        parameters = parameters or ["name: str | None = None", "/"]
        parameters += [marker] if parameters[-1].startswith("*") else ["*", marker]
        parameters.append(f"**keywords: Unpack[_{name}{'Ranges' * with_ranges}]")
        signatures += ["@overload", *["@staticmethod"] * bool(verb)]
        signatures.append(f"def {verb or family}({', '.join(parameters)}) -> {returned}: ...")
    return classes, signatures


def families() -> Iterator[str]:
    yield FAMILIES_OPENING
    yield f"__all__ = {_native.families()}"
    for family in _native.families():
        verbs = _families.verbs(family)
        functions = [overloads(family, verb) for verb in verbs or [None]]
        yield from (line for classes, _ in functions for line in classes)
        yield from [f"class {family}:"] * bool(verbs)
        yield from ("    " * bool(verbs) + line for _, lines in functions for line in lines)


def formatted(name: str, lines: Iterator[str]) -> str:
    text = HEADING + "\n".join(lines) + "\n"
    for verb in (["check", "--fix-only", "--quiet"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *verb, "--stdin-filename", str(PACKAGE / name)]
        text = subprocess.run(ruff, input=text, capture_output=True, text=True, check=True).stdout
    return text


def stubs() -> dict[Path, str]:
    made = {"results.pyi": results(), "_families.pyi": families()}
    return {PACKAGE / name: formatted(name, lines) for name, lines in made.items()}


if __name__ == "__main__":
    for path, text in stubs().items():
        path.write_text(text, encoding="utf-8")
