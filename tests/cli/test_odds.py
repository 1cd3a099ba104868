import json

import pytest

from tests.support.command import refusal
from tests.support.server import kastone


def answer(line):
    result = kastone(*line.split(), "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_the_rule_texts_challenges():
    assert answer("odds challenge 16 14 --defender-skills 1") == {
        "stones": {"attacker": 14, "defender": 14, "allies": []},
        "total": 28,
    }
    assert answer("odds challenge 12 16 --ally 14") == {
        "stones": {"attacker": 12, "defender": 16, "allies": [7]},
        "total": 35,
    }


def test_eds_spell_on_a_friday():
    bag = answer("odds magic 12 --stones 6 --element earth --day friday")
    assert (bag["own"], bag["neutral"], bag["chance"]) == (12, 8, 0.6)


def test_tables_for_people():
    assert "20.0%" in kastone("odds", "challenge", 12, 16, "--ally", 14).stdout
    assert "12 in 18 (66.7%)" in kastone("odds", "magic", 12, "--stones", 6).stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds challenge 0 14", "Ka must be a whole number"),
        ("odds challenge 16 abc", "Ka must be a whole number"),
        ("odds challenge -3 1000000", "Ka must be a whole number"),
        ("odds challenge 16", "DEFENDER_KA"),
        ("odds magic 12 --stones 100001", "0 to 100,000"),
        ("odds magic 12 --stones 6 --day friday", "--element and --day together"),
        ("odds magic 12 --stones 6 --element mud --day friday", "'mud'"),
        ("serve --port 70000", "--port"),
        ("demo --ruleset chess", "'chess'"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_exits_2_with_one_line(line, cause):
    message = refusal(*line.split())
    assert message.startswith("kastone: ")
    assert cause in message
