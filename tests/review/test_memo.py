from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pandas as pd
import pytest

from termqa.review.memo import kept_table, remembered


@pytest.fixture
def asked():
    return []


@pytest.fixture
def keep(asked):
    def keep_(analysis, number):
        def work_out():
            asked.append(number)
            return pd.DataFrame({"number": [number]})

        assert kept_table(analysis, "numbers", work_out, number)["number"].tolist() == [number]

    return keep_


def test_a_table_is_worked_out_once_for_a_stored_analysis(review, workspace, keep, asked):
    keep(review.analysis, 1)
    keep(workspace.open(review.id).analysis, 1)
    assert asked == [1]


def test_the_table_before_is_kept_for_an_undo(review, keep, asked):
    for number in (1, 2, 1, 3, 4):
        keep(review.analysis, number)
    assert asked == [1, 2, 3, 4]
    assert len(list(review.analysis.scratch.glob("numbers-*"))) == 2


def test_a_changed_copy_and_changed_code_work_it_out_again(review, keep, asked, monkeypatch):
    keep(review.analysis, 1)
    keep(replace(review.analysis, segments=review.analysis.segments.head(1)), 1)
    monkeypatch.setattr("termqa.review.memo._code_digest", lambda: b"another release")
    keep(review.analysis, 1)
    assert asked == [1, 1, 1]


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
