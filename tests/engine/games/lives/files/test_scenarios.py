"""Scenarios, saved and used again."""

import re
import tomllib
from pathlib import Path

from tests.engine.games.lives.files.importing import plan
from tests.engine.games.lives.files.test_importing import CLEAN
from tests.engine.games.lives.hunting import INSCRIPTION, SHIPPED, Hunt
from tests.support.table import Table


def test_a_scenario_survives_its_file_and_holds_no_keys_or_history():
    hunt = Hunt(ends_at=1_000, stop_word="Lantern")
    coin = hunt.item("Coin", "Ed", nature="A stasis")
    hunt.item("Knife")
    hunt.write("place", name="the LAWN")
    before = hunt.gm.preview("export_scenario", name="Sundial").text
    hunt["Ed"].play("move_item", item=coin, place="given", to="Una")
    hunt["Ed"].play("open_clue", words=INSCRIPTION)
    hunt.cast("Ed", "own")
    hunt.sync()
    assert hunt.gm.preview("export_scenario", name="Sundial").text == before
    assert not re.search("[0-9a-f]{16}|ends_at|" + hunt.clue(hunt.plaque).code, before)
    assert tomllib.loads(before)["clues"][1]["leads_to"] == ["Sundial"]

    other = Table(seed=1).gm
    other.play("import", text=before)
    assert other.preview("export_scenario", name="Sundial").text == before
    assert [one.sheet for one in other.view().cast] == [one.sheet for one in hunt.gm.view().cast]
    assert other.view().mystery.solvability.warnings == hunt.mystery().solvability.warnings


def test_a_scenario_is_reused_with_a_new_cast():
    gm = Table().gm
    gm.play("import", text=SHIPPED.read_text("utf-8"), players=0)
    assert [one.dossier.npc for one in gm.view().cast] == [True, True]
    read = gm.preview("import", text=CLEAN)
    assert read.solvable is False
    assert "Nobody can open “The gatepost”. It takes Architecture." in read.warnings


def test_a_second_scenario_says_what_it_would_replace():
    first = 'kastone_scenario = 1\nplot = { solution = "At eight", truth = "A plot" }\n'
    gm = Table().gm
    gm.play("import", text=first + 'settings = { stop_word = "Moth" }')
    assert gm.preview("import", text=first + "settings = { idle_minutes = 9 }").warnings == ()
    second = first.replace("eight", "nine") + 'settings = { stop_word = "Owl" }'
    assert gm.preview("import", text=second).warnings == (
        "The file will replace what this game has in its plot: solution.",
        "The file will replace what this game has in its settings: stop word.",
    )


def test_the_examples_in_the_docs_are_read():
    page = (Path(__file__).parents[5] / "docs/files.md").read_text("utf-8")
    roster, scenario = map(plan, re.findall(r"```(?:csv|toml)\n(.*?)```", page, re.DOTALL))
    assert ([one.sheet.tribe for one in roster.cast], roster.warnings) == ([9, 7], ())
    assert (scenario.clues, scenario.solvable) == (2, True)
