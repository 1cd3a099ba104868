"""Importing and checking a large cast and mystery, against a tenth of the same."""

import gc
from random import Random
from statistics import median
from time import process_time

from tests.benchmarks.figure import Figure
from tests.support.table import Table
from webapp.engine.files.toml import write_toml

CHARACTERS, CLUES, RUNS = 2_000, 500, 5
ELEMENTS = ("Fire", "Air", "Earth", "Water", "Moon")


def files(characters, clues):
    """Each clue leads to the next and two others. Every fifth hangs on one person's skill."""
    random = Random(0)
    common = [f"Skill {number}" for number in range(40)]
    rows = ["Name,Ka,Element,Skills,Spells,Equipment"]
    for number in range(characters):
        skills = ", ".join([f"Rare {number}", *random.sample(common, 3)])
        rows.append(f'Player {number},14,{random.choice(ELEMENTS)},"{skills}","A, B, C, D",Key')
    names = [f"Clue {number}" for number in range(clues)]
    written = [
        {
            "name": name,
            "start": number == 0,
            "text": "A worn inscription, with a number under it.",
            "leads_to": [names[(number + 1) % clues], *random.sample(names, 2)],
            "layers": [
                {
                    "skill": random.choice(common) if number % 5 else f"Rare {number}",
                    "text": "More.",
                }
            ],
        }
        for number, name in enumerate(names)
    ]
    scenario = {"kastone_scenario": 1, "plot": {"needs": names[::10]}, "clues": written}
    return "\n".join(rows), write_toml(scenario)


def import_and_check(roster, scenario):
    """As a GM does it: preview each file, import it, then read the desk with its verdict."""
    gc.collect()  # So that no run pays for the one before.
    gm, started = Table().gm, process_time()
    for text in (roster, scenario):
        gm.preview("import", text=text)
        gm.play("import", text=text, invite=False)  # A game's seats would run out at 1,999.
    view = gm.view()
    seconds = process_time() - started
    assert view.mystery.solvability.solvable
    assert len(view.cast) == roster.count("\n")
    return seconds


def measure():
    small, large = files(CHARACTERS // 10, CLUES // 10), files(CHARACTERS, CLUES)
    import_and_check(*small)  # The first run also builds the schemas.
    runs = [(import_and_check(*small), import_and_check(*large)) for _ in range(RUNS)]
    tenth, whole = map(median, zip(*runs, strict=True))
    working = f"{whole:.2f} s for 2,000 characters and 500 clues / {tenth:.2f} s for a tenth"
    yield Figure("import_10x_ratio", whole / tenth, working, most=12)
