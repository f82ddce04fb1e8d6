"""A function for each family, or for each of its verbs, made from the description of its fields."""

import inspect
import json
import textwrap
from collections.abc import Callable
from typing import Any

from . import _native
from ._answer import Answer, Inputs, Puzzle
from ._errors import InputError, in_keywords, keyword_of
from ._examples import EXAMPLES
from ._long import Shard
from ._several import Solutions, table_of_lines, table_of_range
from ._waiting import Settings, finished, work
from ._words import Field, is_network, name_nodes, words_of

__all__ = list(_native.families())

SHARED = dict.fromkeys([*Settings.__annotations__, "shard"]) | {"question": False}
METHODS_OF_A_TABLE = ("csv", "bfile")


def described(family: str, verb: str | None) -> list[dict[str, Any]]:
    """The fields, as JSON has them."""
    fields = json.loads(_native.form(family))["fields"]
    own = (field for field in fields if verb is None or verb in field["questions"])
    return [field for field in own if field["name"] not in METHODS_OF_A_TABLE]


def verbs(family: str) -> list[str]:
    return [it["name"] for it in json.loads(_native.form(family))["questions"] if it["is_verb"]]


def field_of(field: dict[str, Any]) -> Field:
    return Field(
        field["name"],
        keyword_of(field["name"]),
        field["kind"],
        field["is_positional"],
        field["or_file"],
        field["tabulates"],
        field["repeats"] or field["arity"] > 1,
        field["arity"],
    )


class _Caller:
    def __init__(self, opening: list[str], described: list[dict[str, Any]]) -> None:
        self.opening, self.name = opening, ".".join(opening)
        self.fields = {
            keyword_of(name): field_of(field)
            for field in described
            for name in (field["name"], *field["aliases"])
        }
        self.positional = [field for field in self.fields.values() if field.is_positional]

    def __call__(self, values: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        settings = {name: keywords.pop(name) for name in keywords.keys() & SHARED.keys()}
        given, inputs = self._bound(values, keywords), Inputs()
        if "maze" in given and is_network(given["maze"][0]):
            _take_network(given, inputs)
        words = self._words(given, inputs)
        if settings.pop("question", False):
            return Puzzle(finished(work(_native.Task.state, words, settings, inputs.files)))
        solving = work(_native.Task.solve, words, settings, inputs.files)
        if "--all" in words and "each" not in given and settings.get("shard") is None:
            return Solutions(self.opening[0], solving, inputs)
        done = finished(solving)
        if isinstance(done, _native.Answer):
            return Answer(done, inputs)
        if isinstance(done, _native.Table):
            return table_of_range(done, inputs)
        return Shard(done) if isinstance(done, str) else table_of_lines(done, inputs)

    def _bound(self, values: tuple[Any, ...], keywords: dict[str, Any]) -> dict[str, list[Any]]:
        """The values of each field that has any, by its keyword."""
        given: dict[str, list[Any]] = {}
        for place, value in enumerate(values):
            # A family with no field of that kind still takes a name in the book.
            fields = self.positional or [_BOOK_NAME]
            field = fields[min(place, len(fields) - 1)]
            if place >= len(fields) and not field.takes_several:
                raise TypeError(f"{self.name}() takes at most {len(fields)} positional arguments")
            if value is not None:
                given.setdefault(field.keyword, []).append(value)
        for keyword, value in keywords.items():
            if keyword not in self.fields:
                raise TypeError(f"{self.name}() got an unexpected keyword argument {keyword!r}")
            if value is not None:
                if self.fields[keyword].keyword in given:
                    raise TypeError(f"{self.name}() got multiple values for argument {keyword!r}")
                given[self.fields[keyword].keyword] = [value]
        return given

    def _words(self, given: dict[str, list[Any]], inputs: Inputs) -> list[str]:
        options, placed = [], {}
        for keyword, values in given.items():
            field = self.fields.get(keyword, _BOOK_NAME)
            if field.kind == "flag":
                if values[0] not in (True, False):
                    raise InputError("it is True or False", keyword)
                options += [f"--{field.name}"] * bool(values[0])
                continue
            words = [word for value in values for word in words_of(value, field, inputs)]
            if field.is_positional:
                placed[field] = words
            elif field.arity == 2:
                options += [f"--{field.name}", *words]
            else:
                options += [f"--{field.name}={word}" for word in words]
        in_order = (placed.get(field, ()) for field in self.positional or [_BOOK_NAME])
        return [*self.opening, *options, "--", *(word for words in in_order for word in words)]


_BOOK_NAME = Field("name", "name", "text", True, False, False, False, 1)


def _take_network(given: dict[str, list[Any]], inputs: Inputs) -> None:
    network = given["maze"][0]
    file, names = name_nodes(network, inputs)
    given["maze"] = [file]
    if hasattr(network, "is_directed") and network.is_directed():
        given.setdefault("directed", [True])
    for keyword in ("from_", "to"):
        for ends in given.get(keyword, ()):
            is_several = keyword == "to" and isinstance(ends, list | set)
            nodes = list(ends) if is_several else [ends]
            if missing := [node for node in nodes if node not in names]:
                raise InputError(f"the network has no node {missing[0]!r}", keyword)
            given[keyword] = [names[node] for node in nodes]


def _signature(caller: _Caller) -> inspect.Signature:
    def parameter(keyword: str, field: Field) -> inspect.Parameter:
        if field.is_positional and field.takes_several:
            return inspect.Parameter(keyword, inspect.Parameter.VAR_POSITIONAL)
        if field.is_positional:
            return inspect.Parameter(keyword, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None)
        default = False if field.kind == "flag" else None
        return inspect.Parameter(keyword, inspect.Parameter.KEYWORD_ONLY, default=default)

    own = [parameter(keyword, field) for keyword, field in caller.fields.items()]
    if not caller.positional:
        own.append(inspect.Parameter("name", inspect.Parameter.POSITIONAL_ONLY, default=None))
    own += [
        inspect.Parameter(it, inspect.Parameter.KEYWORD_ONLY, default=SHARED[it]) for it in SHARED
    ]
    return inspect.Signature(sorted(own, key=lambda parameter: parameter.kind))


def docstring(family: str, verb: str | None) -> str:
    form = json.loads(_native.form(family))
    about = next((it["about"] for it in form["questions"] if it["name"] == verb), form["about"])

    def line(field: dict[str, Any]) -> str:
        names = " or ".join(keyword_of(name) for name in (field["name"], *field["aliases"]))
        default = f" (by default {field['default']})" if field["default"] else ""
        text = in_keywords(f"{names}: {field['help']}{default}")
        return textwrap.fill(text, 88, subsequent_indent="    ")

    lines = "\n".join(map(line, described(family, verb)))
    example = inspect.cleandoc(EXAMPLES[f"{family}.{verb}" if verb else family])
    return f"{about}.\n\n{lines}\n\n>>> import munchhausen as m\n{example}\n"


def _function(family: str, verb: str | None) -> Callable[..., Any]:
    caller = _Caller([family, verb] if verb else [family], described(family, verb))

    def function(*values: Any, **keywords: Any) -> Any:
        return caller(values, keywords)

    function.__name__, function.__qualname__ = verb or family, caller.name
    function.__module__, function.__doc__ = "munchhausen", docstring(family, verb)
    vars(function)["__signature__"] = _signature(caller)
    return function


def __getattr__(family: str) -> object:
    if family not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {family!r}")
    members: dict[str, object] = {it: staticmethod(_function(family, it)) for it in verbs(family)}
    about = {
        "__doc__": json.loads(_native.form(family))["about"] + ".",
        "__module__": "munchhausen",
    }
    made = type(family, (), members | about) if members else _function(family, None)
    return globals().setdefault(family, made)
