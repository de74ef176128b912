from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pandas as pd
import pytest

from termqa.support import scratch as scratch_module
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch


@pytest.fixture
def asked():
    return []


@pytest.fixture
def keep(asked, tmp_path):
    def keep_(number):
        def work_out():
            asked.append(number)
            return pd.DataFrame({"number": [number]})

        assert Scratch(tmp_path / "scratch").table("numbers", work_out, number)["number"].tolist() == [number]

    yield keep_
    scratch_module._software_digest.cache_clear()


def test_a_table_is_worked_out_once_and_the_one_before_is_kept_for_an_undo(keep, asked, tmp_path):
    for number in (1, 1, 2, 1, 3, 4):
        keep(number)
    assert asked == [1, 2, 3, 4]
    assert len(list((tmp_path / "scratch").iterdir())) == 2


def test_another_version_of_a_library_works_it_out_again(keep, asked, tmp_path, monkeypatch):
    keep(1)
    (tmp_path / "site" / "simplemma-99.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    scratch_module._software_digest.cache_clear()
    keep(1)
    assert asked == [1, 1]


def test_a_second_thread_waits_for_the_first(review):
    calls, called_twice = [], Event()

    @remembered
    def slow(owner):
        calls.append(owner)
        if len(calls) > 1:
            called_twice.set()
        called_twice.wait(0.2)
        return len(calls)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(slow, [review, review])) == [1, 1]
