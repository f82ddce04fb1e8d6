"""Bad input, told in the names of keywords."""

import re
from keyword import iskeyword

from ._native import Refusal


class InputError(ValueError):
    """Bad input. `keyword` names the argument at fault, where there is one."""

    def __init__(self, message: str, keyword: str | None = None) -> None:
        super().__init__(f"{keyword}: {message}" if keyword else message)
        self.keyword = keyword


def keyword_of(field: str) -> str:
    name = field.replace("-", "_")
    return name + "_" if iskeyword(name) else name


def in_keywords(text: str) -> str:
    """With each of the command's options as its keyword."""
    return re.sub(r"(?<![\w-])--([a-z][a-z-]*)", lambda option: keyword_of(option[1]), text)


def input_error(refusal: Refusal) -> InputError:
    cause, advice, field = refusal.args
    message = in_keywords(f"{cause}; {advice}" if advice else cause)
    # A value that is read later, as a word list is, goes by its keyword in brackets.
    held = re.search(r"<(\w+)>", cause)
    field = field or (held and held[1])
    return InputError(message, field and keyword_of(field))
