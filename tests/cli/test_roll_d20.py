import pytest

from tests.support.command import invoke, refusal, run

CHECK = ("roll", "d20", "--bonus", 7, "--dc", 20)


@pytest.mark.parametrize(
    ("face", "degree"),
    [(20, "critical success"), (13, "success"), (12, "failure"), (3, "critical failure")],
)
def test_a_real_die(face, degree):
    rolled = run(*CHECK, "--faces", face)
    assert (rolled["total"], rolled["degree"]) == (face + 7, degree)


def test_the_apps_die_and_a_penalty():
    rolled = run("roll", "d20", "--bonus", -3, "--dc", 5)
    assert rolled["faces"][0] in range(1, 21)
    assert rolled["total"] == rolled["faces"][0] - 3
    assert invoke(*CHECK, "--faces", 13)[1] == "13 +7 = 20, against DC 20: success\n"


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--faces", 21), "A d20 shows 1 to 20, not 21"),
        (("--faces", "3,4"), "Too many faces"),
        (("--faces", "x"), "A face must be a whole number"),
        (("--bonus", "1.5"), "The bonus must be a whole number"),
    ],
)
def test_bad_input_gets_one_clear_line(more, cause):
    assert cause in refusal(*CHECK, *more)
