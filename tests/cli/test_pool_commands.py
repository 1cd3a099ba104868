import json

import pytest

from tests.support.server import kastone


def answer(line):
    result = kastone(*line.split(), "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_real_dice_with_their_bonus_dice():
    rolled = answer("roll pool 3 --difficulty 4 --faces 6,2,1,6,4")
    assert (rolled["faces"], rolled["successes"]) == ([6, 2, 1, 6, 4], 2)


def test_the_apps_dice_add_one_for_each_six():
    faces = answer("roll pool 200 --difficulty 4")["faces"]
    assert (len(faces), set(faces)) == (200 + faces.count(6), {1, 2, 3, 4, 5, 6})


def test_the_odds_of_twelve_dice_at_the_hardest():
    odds = answer("odds pool 12 --difficulty 6")
    assert round(odds["chance"], 2) == 0.39
    assert odds["distribution"]["0"] == pytest.approx(1 - odds["chance"])


def test_tables_for_people():
    rolled = kastone("roll", "pool", "5", "--difficulty", "3", "--faces", "4 1 2 3 5")
    assert rolled.stdout.endswith("At difficulty 3: 2 successes\n")
    assert "without rolling" in kastone("odds", "pool", "6", "--difficulty", "2").stdout


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("odds pool 1000000 --difficulty 4", "from 0 to 1,000"),
        ("odds pool 5 --difficulty 0", "from 2 to 6"),
        ("roll pool 5 --difficulty 7", "Difficulty 7 is impossible"),
        ("roll pool 2 --difficulty 4 --faces 6,2", "1 more for its bonus dice"),
        ("roll pool 2 --difficulty 4 --faces 7,2", "A d6 shows 1 to 6, not 7"),
        ("roll pool 2 --difficulty 4 --faces 4,4123", "A d6 shows 1 to 6, not 4123"),
        ("roll pool 2 --difficulty 4 --faces 4,x", "“x” in --faces is not one"),
    ],
)
def test_bad_input_gets_one_clear_line(line, complaint):
    result = kastone(*line.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert complaint in result.stderr
