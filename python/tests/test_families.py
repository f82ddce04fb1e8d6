"""Every family and every option can be asked for, and gives what the command gives."""

import dataclasses
import doctest
import importlib
import inspect
import json
import keyword
import pickle
import re
import runpy
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import munchhausen as m
import pytest

BARON = str(Path(sys.executable).parent / "baron")
FUNCTIONS = {
    name: function
    for name, function in (
        *((name, getattr(m, name)) for name in m.__all__ if name.islower()),
        *((f"coins {verb}", getattr(m.coins, verb)) for verb in vars(m.coins) if verb[0] != "_"),
    )
    if name not in ("book", "check", "deal", "merge", "sheet", "coins")
}
OF_THE_TERMINAL = {"help", "quiet", "json", "svg", "html", "csv", "bfile", "against"}


def baron(*words):
    return subprocess.run([BARON, *words], capture_output=True, text=True, check=False).stdout


def test_the_families_are_those_of_the_command():
    families = {entry.split()[0] for entry in baron("book", "-q").splitlines()}
    assert {name.split()[0] for name in FUNCTIONS} == families
    assert len(families) == 18


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_option_in_the_help_is_a_keyword(name):
    options = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", baron(*name.split(), "--help"), re.MULTILINE)
    keywords = {it.replace("-", "_") + "_" * keyword.iskeyword(it) for it in options}
    assert "time_limit" in keywords
    assert keywords - OF_THE_TERMINAL <= set(inspect.signature(FUNCTIONS[name]).parameters)


def strings_in(value):
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize("entry", m.book(), ids=lambda entry: entry.name)
def test_an_entry_of_the_book_has_the_answer_of_the_command(entry):
    stored = json.loads(baron(entry.family, entry.name, "--json").splitlines()[-1])
    function = getattr(m, entry.family)
    if entry.family == "coins":
        verb = {"verify": "verify", "bounds": "bounds"}.get(stored["puzzle"]["question"]["kind"])
        function = getattr(function, verb or "prove")
    answer = function(entry.name)
    if isinstance(answer, m.Solutions):
        list(answer)
        answer = answer.answer
    assert answer == m.Answer.from_json(json.dumps(stored))
    assert not [
        it for it in strings_in([answer.value, answer.result]) if re.fullmatch(r"[-~/.0-9]+", it)
    ]
    assert pickle.loads(pickle.dumps(answer.result)) == answer.result


def test_values_are_pythons_own():
    assert m.fold(36).value == 588281158939722984
    assert m.odds(2, 1, bias=Fraction(1, 3)).value == Fraction(11, 27)
    assert m.odds(20_000, 20_000).value.denominator.bit_length() > 39_990
    assert m.change(10**1000).value.bit_length() > 13_000
    assert m.clock(closest=True).result.degrees == Fraction(360, 719)
    assert isinstance(m.billiards("regular", 5, length=True).value, float)
    assert m.tiles((1, 2), make=True, seed=1).value in ("1/0", "0/1")
    assert m.jugs(5, 3, want=4).result.route.first[1].from_ == 1
    left = m.coins.prove(5000).result.best.weighings[0].left
    assert len(left) > 1000 and all(type(coin) is int for coin in left)


def test_the_examples_in_the_docstrings_and_the_manual_hold():
    modules = ["", "._answer", "._book", "._check", "._long", "._numbers", "._several"]
    holders = [importlib.import_module(f"munchhausen{name}") for name in modules]
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    tests = [test for holder in holders for test in finder.find(holder)]
    for name, function in FUNCTIONS.items():
        tests.append(doctest.DocTestParser().get_doctest(function.__doc__, {}, name, None, 0))
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    tests.append(doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "page", None, 0))
    for test in tests:
        runner.run(test)
    assert (runner.failures, runner.tries > 2 * len(FUNCTIONS)) == (0, True)


def test_the_stubs_are_those_of_the_description():
    script = runpy.run_path(str(Path(__file__).parents[1] / "tools" / "write_stubs.py"))
    for path, text in script["stubs"]().items():
        assert path.read_text(encoding="utf-8") == text, "run python/tools/write_stubs.py"


def test_deals_explains_and_prints_as_the_command_does():
    assert (
        m.deal("jugs", n=4, level="easy", seed=3)
        == baron(*["deal", "jugs", "-n", "4", "--level", "easy", "--seed", "3"]).splitlines()
    )
    assert m.deal("jugs", 3, 2, n=50, seed=1).shortfall.startswith("Found ")
    assert m.change(50, explain=True).text() == baron("change", "50", "--explain")
    with pytest.raises(ValueError, match="per_page"):
        m.sheet(["jugs 5 3 --want 4"], per_page=99)
