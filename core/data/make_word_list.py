"""Make the word lists that ship in `baron` from Debian's package `scowl`, version 2020.12.07-2.

    python3 make_word_list.py /usr/share/dict/scowl > scowl-70-v1.txt
    python3 make_word_list.py /usr/share/dict/scowl --names > scowl-70-v1-names.txt

A line of digits is a SCOWL level. The words after it, in capitals, first appear at that level.
"""

import argparse
import re
import sys
import unicodedata
from pathlib import Path

PART = re.compile(r"(?:english|american|british)-(?:words|upper|proper-names)\.(\d+)")
LAST_LEVEL = 70


def words_by_level(folder: Path) -> dict[int, set[str]]:
    """Each word is spelled as SCOWL has it."""
    levels: dict[int, set[str]] = {}
    for path in folder.iterdir():
        part = PART.fullmatch(path.name)
        if part and int(part[1]) <= LAST_LEVEL:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
            levels.setdefault(int(part[1]), set()).update(filter(str.isalpha, text.splitlines()))
    return levels


def listed(levels: dict[int, set[str]]) -> list[str]:
    lines: list[str] = []
    for level, words in sorted(levels.items()):
        lines += [str(level), *sorted({word.upper() for word in words} - set(lines))]
    return lines


def names(levels: dict[int, set[str]]) -> list[str]:
    """The words that are never written in small letters."""
    words = set().union(*levels.values())
    return sorted({word.upper() for word in words} - {it.upper() for it in words if it.islower()})


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the word list that ships in baron.")
    parser.add_argument("folder", type=Path, help="SCOWL's lists, such as /usr/share/dict/scowl")
    parser.add_argument("--names", action="store_true", help="print only its proper names")
    options = parser.parse_args()
    levels = words_by_level(options.folder) if options.folder.is_dir() else {}
    if not levels:
        sys.exit(f"{options.folder} holds none of SCOWL's lists")
    lines = names(levels) if options.names else listed(levels)
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    main()
