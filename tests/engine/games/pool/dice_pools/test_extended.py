"""Extended actions."""

import pytest

from webapp.engine.play.ruleset import Objection


def test_rule_17_an_extended_roll_never_loses_progress_and_may_run_out(gm):
    kit = gm.add()
    terms = {"name": "A boat", "talent": "strength", "skill": "Craft", "difficulty": 4}
    project = gm.do("start_project", character=kit, terms={**terms, "target": 4, "limit": 3})
    for faces in ([4, 5], [1, 1], [4, 2]):
        gm.do("work", character=kit, project=project, faces=faces)
    (held,) = gm.one(kit)["projects"]
    assert (held["project"]["progress"], held["status"]) == (3, "out_of_time")
    with pytest.raises(Objection, match="All 3 rolls"):
        gm.do("work", character=kit, project=project)
