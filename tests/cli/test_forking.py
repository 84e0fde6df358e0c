"""Books checked side by side come out as they do one after another."""

import os

import pytest

from rulewright.cli.forking import side_by_side


@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_results_keep_their_order(count):
    assert side_by_side(lambda n: n * n, range(count)) == [n * n for n in range(count)]


def test_a_failure_in_another_process_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        side_by_side(lambda n: 1 // n, [1, 0])


def test_a_process_that_dies_loses_nothing():
    here = os.getpid()
    assert side_by_side(lambda n: n if os.getpid() == here else os._exit(1), [1, 2]) == [1, 2]
