"""Rosters to and from xlsx, which a GM's device leaves to the server. Nothing is stored."""

from base64 import b64encode
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from flask import Response, request
from flask_smorest import Blueprint

from webapp.api.errors import Denied
from webapp.api.routing import answer, body, route
from webapp.api.seats import bearer, readable
from webapp.engine import records
from webapp.engine.files.decoding import FILE_BYTES, from_base64

blueprint = Blueprint("workbooks", __name__, url_prefix="/api", description="Rosters as xlsx")


@dataclass(frozen=True)
class Xlsx:
    file: str  # In Base64.


@dataclass(frozen=True)
class Csv:
    text: str


@route(blueprint, "POST /roster/csv", key="invitation", takes=Xlsx, gives=Csv)
def roster_to_csv() -> Response:
    """A workbook's roster as CSV, for the `import` command."""
    content = from_base64(records.load(Xlsx, _from_a_gm()).file)
    return answer(Csv(_workbook().read_workbook(content)))


@route(blueprint, "POST /roster/xlsx", key="invitation", takes=Csv, gives=Xlsx)
def roster_to_xlsx() -> Response:
    """A roster in CSV as a workbook."""
    text = records.load(Csv, _from_a_gm()).text
    return answer(Xlsx(b64encode(_workbook().write_workbook(text)).decode()))


def _workbook() -> ModuleType:
    """Not imported before it is needed: openpyxl would be a fifth of every server's start."""
    return import_module("webapp.scenarios.workbook")


def _from_a_gm() -> object:
    secret = bearer()
    with readable(secret) as copy:
        if copy.game.seat_of(secret).role != "gm":
            raise Denied(403, "gm_only", "Only a GM can have a roster converted.")
    request.max_content_length = 2 * FILE_BYTES
    return body()
