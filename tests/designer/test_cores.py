import multiprocessing
import os
import sys
import time
from functools import partial

import pytest

from designer import cores
from rules.errors import DesignError
from tests.chores import multiplied_slowly, refused, stopping_helpers


def until_helped(spread):
    """The results of the first round in which another process took part."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        results = list(spread(partial(multiplied_slowly, 2), range(20)))
        if {process for _, process in results} != {os.getpid()}:
            return results
    raise AssertionError("no helper took a task")


def test_results_keep_their_order_and_no_helper_outlives_the_work():
    before = set(multiprocessing.active_children())
    with cores.sharing(2) as spread:
        assert [value for value, _ in until_helped(spread)] == list(range(0, 40, 2))
    assert set(multiprocessing.active_children()) <= before


def test_a_helper_follows_each_change_of_work():
    with cores.sharing(2) as spread:
        until_helped(spread)
        for factor in (3, 5):
            results = list(spread(partial(multiplied_slowly, factor), range(20)))
            assert [value for value, _ in results] == list(range(0, 20 * factor, factor))
            assert len({process for _, process in results}) == 2


def test_a_helper_that_dies_loses_no_task():
    with cores.sharing(2) as spread:
        until_helped(spread)
        assert list(spread(stopping_helpers, [os.getpid()] * 6)) == [os.getpid()] * 6


def test_an_error_is_raised_as_it_would_be_on_one_core():
    with cores.sharing(2) as spread, pytest.raises(DesignError, match="no good"):
        until_helped(spread)
        list(spread(refused, range(4)))


def test_a_script_gets_its_own_thread_timing_back():
    before = sys.getswitchinterval()
    with cores.sharing(2):
        assert sys.getswitchinterval() < before
    assert sys.getswitchinterval() == pytest.approx(before)
