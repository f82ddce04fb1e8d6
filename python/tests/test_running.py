"""Tables, lists, limits, long runs, and manners towards the rest of the program."""

import _thread
import html
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import munchhausen as m
import pandas as pd
import pytest

BARON = str(Path(sys.executable).parent / "baron")
ENDLESS = (8, 8)


def test_a_range_gives_rows_for_pandas():
    table = m.jugs(6, 4, want=range(2, 5))
    assert table == [{"n": 2, "steps": 2}, {"n": 3, "steps": None}, {"n": 4, "steps": 1}]
    assert table.answers[1].verdict is m.Verdict.IMPOSSIBLE
    assert pd.DataFrame(m.fold((2, range(1, 4))))["count"].tolist() == [2, 8, 60]
    assert pickle.loads(pickle.dumps(table)).csv() == table.csv()
    assert "<svg" in m.fold(range(1, 9))._repr_svg_()
    assert [row["value"] for row in m.jugs(each=["11 7 --want 2", "tartaglia"])] == [14, 7]


def test_a_table_that_gives_up_says_so():
    table = m.fold(range(1, 65), time_limit=0.2, progress=False)
    assert table.gave_up and 0 < len(table) < 64
    assert table.bfile().splitlines()[-1] == f"{len(table)} {table[-1]['count']}"


def test_solutions_come_as_they_are_found():
    solutions = m.crypt("TWO+TWO=FOUR", all=True)
    assert [it.detail.letters["F"] for it in solutions] == [1] * 7
    assert solutions.answer.value == 7
    assert next(m.change(30, all=True)).detail[0].count == 1
    with pytest.warns(RuntimeWarning, match="not whole"):
        list(m.fold(40, all=True, time_limit=0.01))


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it counts the threads in /proc")
def test_breaking_out_stops_the_search():
    m.fold(20)
    before = len(os.listdir("/proc/self/task"))
    for _ in m.fold(40, all=True):
        break
    for _ in range(600):
        if len(os.listdir("/proc/self/task")) <= before:
            return
        threading.Event().wait(0.05)
    pytest.fail("the search goes on")


def test_limits_give_a_verdict():
    for limit in ({"time_limit": 0.05}, {"time_limit": "50ms"}, {"memory_limit": 10**6}):
        answer = m.fold(60, progress=False, **limit)
        assert (answer.verdict, answer.value) == (m.Verdict.GAVE_UP, None)
        assert m.check(answer).standing is m.Standing.GAVE_UP and not m.check(answer)


def test_another_thread_runs_meanwhile_and_can_interrupt(tmp_path):
    told = threading.Event()
    threading.Thread(
        target=lambda: told.wait() and not threading.Event().wait(1) and _thread.interrupt_main()
    ).start()
    with pytest.raises(KeyboardInterrupt):
        m.fold(ENDLESS, checkpoint=tmp_path / "work", progress=lambda *_: told.set())
    assert (tmp_path / "work").stat().st_size > 0
    assert m.fold(ENDLESS, checkpoint=tmp_path / "work", time_limit=0.1).value is None


def test_long_work_shows_its_progress(capsys):
    m.fold(ENDLESS, time_limit=1.5, progress=True)
    assert "\r" in capsys.readouterr().err


def test_shards_merge_here_and_in_the_command(tmp_path):
    shards = [m.fold((4, range(3, 6)), shard=(part, 2)) for part in (1, 2)]
    assert m.merge(shards) == m.fold((4, range(3, 6)))
    (tmp_path / "1").write_text(m.fold((4, 4), shard=(1, 2)).to_json())
    with (tmp_path / "2").open("w") as file:
        subprocess.run([BARON, "fold", "4x4", "--shard", "2/2", "--json"], stdout=file, check=True)
    assert m.merge(tmp_path.iterdir()).value == 300608
    with pytest.raises(ValueError, match="shard"):
        m.merge(shards[:1])


def test_the_command_checks_an_answer_from_python():
    saved = m.tiles([[1, 2], [0, 3]]).to_json().encode()
    assert subprocess.check_output([BARON, "check", "-", "-q"], input=saved) == b"confirmed\n"


def test_jobs_start_the_command_and_not_python(tmp_path):
    words = ["jobs", "--parallel", "--shards", "2", "--dir", "run", "--", "fold", "4x4"]
    subprocess.run([BARON, *words], cwd=tmp_path, check=True, capture_output=True)
    assert BARON in (tmp_path / "run" / "puzzle.sh").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_forked_process_starts_threads_of_its_own():
    m.fold(20)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(m.fold, (20,)).get(60).value == 2050228360


def test_users_text_stays_text_in_a_notebook():
    name = "</pre><script>alert(1)</script>"
    answer = m.maze([(name, "B", 1)], start=name, goal="B")
    assert "<script>" not in answer._repr_html_() and name not in answer._repr_svg_()
    assert name not in html.unescape(answer._repr_html_())
