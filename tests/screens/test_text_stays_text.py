"""Users' text outside the app's screens, and a guard on the ways that text could become markup."""

import csv
import re
from datetime import UTC, datetime
from io import BytesIO, StringIO
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import pytest
from openpyxl import load_workbook

from tests.support.command import invoke
from tests.support.home import Home
from tests.support.markup import MARKUP
from tests.support.server import free_port
from tests.support.table import Table
from webapp.network.authority import authority_in
from webapp.network.trust_page import serve_trust_page
from webapp.scenarios.workbook import write_workbook
from webapp.store.location import Location

ROOT = Path(__file__).parents[2]
SINKS = re.compile(
    r"innerHTML|outerHTML\s*(\+?=|:)|insertAdjacentHTML|HTMLUnsafe|document\.write|srcdoc"
    r"|DOMParser|createContextualFragment|execCommand|\beval\(|new Function\(|javascript:"
    r"|\bMarkup\(|\|\s*safe\b|autoescape\s*(=\s*)?false|render_template_string",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    "line",
    [
        "<p dangerouslySetInnerHTML={{ __html: name }} />",
        "card.outerHTML = name;",
        "page.setHTMLUnsafe(name);",
        "<b>{{ name | safe }}</b>",
        "Template(page, autoescape=False)",
    ],
)
def test_the_guard_knows_a_sink(line):
    assert SINKS.search(line)


def test_no_source_turns_text_into_markup():
    patterns = ("frontend/src/**/*.ts*", "service_worker/*.ts", "webapp/**/*.py", "webapp/*/*.html")
    sources = [path for one in patterns for path in ROOT.glob(one) if "static" not in path.parts]
    assert len(sources) > 400
    found = {
        str(path): sink[0] for path in sources if (sink := SINKS.search(path.read_text("utf-8")))
    }
    assert found == {}


def test_the_server_answers_markup_only_with_json(tmp_path):
    home, table = Home(Location(tmp_path, None)), Table()
    home.sync(table.gm)
    answers = [
        home.client.get(f"/{quote(MARKUP)}"),
        home.client.get(f"/api/{quote(MARKUP)}"),
        home.post("commands", table.gm.secret, {"type": MARKUP}),
        home.post("commands", table.gm.secret, {"type": "invite", "name": MARKUP, "role": "gm"}),
    ]
    home.close()
    assert [answer.status_code for answer in answers] == [404, 404, 422, 200]
    for answer in answers:
        assert answer.mimetype == "application/json"
        assert answer.headers["X-Content-Type-Options"] == "nosniff"


def test_the_set_up_page_quotes_what_it_is_given(tmp_path):
    authority, port = authority_in(tmp_path, "games", datetime.now(UTC)), free_port()
    serve_trust_page(authority, f"https://games.local/{MARKUP}", "127.0.0.1", port)
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/") as page:
        assert 'href="https://games.local/&#34;&#39;&gt;&lt;/title&gt;' in page.read().decode()


def test_a_name_sends_the_terminal_no_command(tmp_path):
    name = "[red]Zoë\x1b[2J"
    (tmp_path / "cast.csv").write_text(f"Name,Ka,Element\n{name},12,Air\n", "utf-8")
    code, said, _ = invoke("check", tmp_path / "cast.csv")
    assert (code, "[red]Zoë" in said, "\x1b" in said) == (0, True, False)


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", "\r=", " ="])
def test_no_cell_of_an_exported_cast_is_a_formula(start):
    gm, text = Table().gm, f'{start}HYPERLINK("x")'
    life = {"era": text, "skills": [text], "spells": [{"name": text}]}
    sheet = {"name": text, "ka": 12, "stasis": text, "secrets": [text], "lives": [life]}
    gm.play("create_character", sheet=sheet, dossier={"notes": text})
    exported = gm.preview("export_roster").text

    cells = [cell for row in csv.reader(StringIO(exported)) for cell in row if "HYPERLINK" in cell]
    assert len(cells) >= 6
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    rows = load_workbook(BytesIO(write_workbook(exported))).active.iter_rows()
    kinds = [cell.data_type for row in rows for cell in row if "HYPERLINK" in str(cell.value)]
    assert kinds == ["s"] * len(cells)
