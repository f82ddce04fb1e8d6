"""Make the word list that ships in `baron` from Debian's package `scowl`, version 2020.12.07-2.

    python3 make_word_list.py /usr/share/dict/scowl > scowl-70-v1.txt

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
    levels: dict[int, set[str]] = {}
    for path in folder.iterdir():
        part = PART.fullmatch(path.name)
        if part and int(part[1]) <= LAST_LEVEL:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8").upper())
            levels.setdefault(int(part[1]), set()).update(filter(str.isalpha, text.splitlines()))
    return levels


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the word list that ships in baron.")
    parser.add_argument("folder", type=Path, help="SCOWL's lists, such as /usr/share/dict/scowl")
    folder: Path = parser.parse_args().folder
    levels = words_by_level(folder) if folder.is_dir() else {}
    if not levels:
        sys.exit(f"{folder} holds none of SCOWL's lists")
    seen: set[str] = set()
    for level, words in sorted(levels.items()):
        lines = [str(level), *sorted(words - seen)]
        sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
        seen |= words


if __name__ == "__main__":
    main()
