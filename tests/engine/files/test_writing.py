"""Whatever is written as CSV or TOML reads back the same."""

import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.games.lives.files.test_importing import HEAD
from webapp.engine.files.tables import write_table
from webapp.engine.files.toml import write_toml
from webapp.engine.games.lives.files.roster import ROSTER

TRICKY = st.text(st.sampled_from("a=+-@'\",;\t\n \\#[]\x7f\x01é😀"), max_size=8)


@settings(derandomize=True, deadline=None)
@given(st.lists(TRICKY.map(str.strip), min_size=3, max_size=3))
def test_any_cell_survives_a_table(row):
    headings = HEAD.split(",")
    assert list(ROSTER.cells_of(write_table([headings, row]))) == [headings, row]


@settings(derandomize=True, deadline=None)
@given(TRICKY, TRICKY)
def test_any_text_survives_toml(one, other):
    table = {"a": one, "b": [{"c": [other, {"d": one}], "e": [{"f": other}]}], "g": {"h": 1}}
    assert tomllib.loads(write_toml(table)) == table
