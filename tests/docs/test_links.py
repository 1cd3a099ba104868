"""Each link and path in the manual leads somewhere. Links to other sites are not followed."""

import re

import pytest

from tests.docs.manual import PAGES, anchors, code_spans, links, shell_lines
from tests.support.working_tree import ROOT, project_files

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
PATH = re.compile(r"(?:[\w.-]+/)+[\w.-]+\.(?:py|tsx?|js|md|css)|(?:scripts|tests|webapp)/[\w./-]+")
# What a reader of add-a-game.md will make, and what the build writes.
UNWRITTEN = re.compile(r"/jar\b|^webapp/static")


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        if not re.match("https?://", link):
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@each_page
def test_paths_name_a_file_or_folder_of_the_project(page):
    known = {f"/{part.as_posix()}" for file in project_files() for part in (file, *file.parents)}
    for word in " ".join([*code_spans(page), *shell_lines(page)]).split():
        path = word.partition("::")[0].rstrip("/")
        if PATH.fullmatch(path) and not UNWRITTEN.search(path):
            assert any(one.endswith(f"/{path}") for one in known), path


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))
    shown = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) <= shown
