"""Each limit in docs/limits.md takes its figure, and refuses one more in words."""

import pytest

from tests.limits.capped import try_all


@pytest.mark.parametrize("subject", ["the_log", "files", "play"])
def test_limits_from_both_sides_under_a_cap_on_memory_and_time(subject):
    assert try_all(f"tests.limits.{subject}", slow=False)


@pytest.mark.thorough
@pytest.mark.parametrize("subject", ["the_log", "files"])
def test_the_limits_that_take_long_to_reach(subject):
    assert try_all(f"tests.limits.{subject}", slow=True)
