"""The manual and the tests agree on the rules."""

import re
from pathlib import Path

HERE = Path(__file__).parent
MANUAL = (HERE.parents[3] / "docs/chase.md").read_text("utf-8")


def test_each_of_the_24_rules_is_in_the_manual_and_has_a_test_that_names_it():
    tests = "".join(path.read_text("utf-8") for path in HERE.rglob("test_*.py"))
    numbers = {str(number) for number in range(1, 25)}
    assert set(re.findall(r"^\| (\d+) \|", MANUAL, re.MULTILINE)) == numbers
    assert set(re.findall(r"def test_rule_(\d+)_", tests)) == numbers
