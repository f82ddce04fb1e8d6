"""The classes of `Answer.result`, which have the fields of the JSON. Each family's page has them."""

from ._schema import FIELDS, class_name, class_of

_DEFINITIONS = {class_name(name): name for name in FIELDS}


def __getattr__(name: str) -> type:
    if name not in _DEFINITIONS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return class_of(_DEFINITIONS[name])
