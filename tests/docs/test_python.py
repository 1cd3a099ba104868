"""The page on the offered Python, against the module."""

import sys

from tests.docs.manual import blocks, code_spans
from tests.support.working_tree import ROOT, run
from webapp import offered

PAGE = ROOT / "docs/python.md"


def test_the_script_runs_and_meets_no_old_name(tmp_path):
    (script,) = blocks(PAGE, "python")
    said = run(sys.executable, "-W", "error", "-c", script, cwd=tmp_path)
    assert "Phil" in said


def test_the_page_names_just_what_is_offered():
    named = set(code_spans(PAGE)) - {"webapp.offered", "DeprecationWarning"}
    assert named == set(offered.__all__)
