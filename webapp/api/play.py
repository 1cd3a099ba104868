"""The routes that devices and scripts play through."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Response, jsonify, request
from flask_smorest import Blueprint

from webapp import __version__
from webapp.api.errors import Denied, Failure
from webapp.api.host import current_host
from webapp.api.seats import bearer, game_for, game_introduced_by
from webapp.engine import commands, exchange, limits, records
from webapp.engine.errors import Refusal
from webapp.engine.view import TIMELINE_ENTRIES, View, view_for

Route = TypeVar("Route", bound=Callable[..., Response])
blueprint = Blueprint("play", __name__, url_prefix="/api", description="Playing and syncing")
_A_COMMAND = {"type": "object", "required": ["type"], "properties": {"type": {"type": "string"}}}


@dataclass(frozen=True)
class Outcome:
    events: tuple[dict[str, Any], ...]
    view: View


def _route(method: str, path: str, takes: object, gives: object) -> Callable[[Route], Route]:
    """A route that needs an invitation. The engine checks its input, as it does on a tablet."""

    def content(shape: Any) -> dict[str, object]:
        schema = records.schema_for(shape, False) if isinstance(shape, type) else shape
        return {"content": {"application/json": {"schema": schema}}}

    described: dict[str, object] = {
        "security": [{"invitation": []}],
        "responses": {
            "200": {"description": "Done", **content(gives)},
            "default": {"description": "Refused, with the cause", **content(Failure)},
        },
    }
    if takes:
        described["requestBody"] = {"required": True, **content(takes)}

    def register(view: Route) -> Route:
        blueprint.route(path, methods=[method])(blueprint.doc(**described)(view))
        return view

    return register


@_route("POST", "/exchange", takes=exchange.Offer, gives=exchange.Reply)
def exchange_events() -> Response:
    """Hand over events, and get what this device lacks."""
    host, secret = current_host(), bearer()
    offer = records.load(exchange.Offer, _body(), lenient=True)
    with host.shelf.opened(game_introduced_by(secret, offer.events)) as (game, keep):
        intake = exchange.take(game, offer, host.cipher)
        keep(intake.events)
        return _json(exchange.reply(game, secret, offer, intake, host.moment().now, host.cipher))


@_route("POST", "/commands", takes=_A_COMMAND, gives=Outcome)
def send_command() -> Response:
    """Play a command as this seat."""
    host, secret, command = current_host(), bearer(), _body()
    with game_for(secret) as (game, keep):
        events = commands.decide(game, secret, host.device, command, host.moment())
        commands.check_quotas(game, events)
        keep(events)
        written = tuple({"id": event.id, **json.loads(event.line[33:])} for event in events)
        return _json(Outcome(written, view_for(game, game.seat_of(secret))))


@_route("POST", "/previews", takes=_A_COMMAND, gives={"type": "object"})
def preview_command() -> Response:
    """See a command's bag or warnings, with nothing drawn or stored."""
    secret, command = bearer(), _body()
    with game_for(secret) as (game, _):
        return _json(commands.preview(game, secret, command, current_host().moment()))


@_route("GET", "/view", takes=None, gives=View)
def read_view() -> Response:
    """All that this seat may know. For a GM, `?entries=N` lengthens the timeline."""
    secret, entries = bearer(), request.args.get("entries", str(TIMELINE_ENTRIES))
    if not (
        entries.isascii() and entries.isdigit() and len(entries) <= len(str(limits.GAME_EVENTS))
    ):
        raise Refusal(f"entries must be a whole number from 0 to {limits.GAME_EVENTS:,}.")
    with game_for(secret) as (game, _):
        return _json(view_for(game, game.seat_of(secret), int(entries)))


@blueprint.route("/health")  # type: ignore[untyped-decorator]
def health() -> Response:
    """Whether the server is up."""
    return _json({"version": __version__})


def _body() -> object:
    try:
        return json.loads(request.get_data())
    except ValueError as error:
        raise Denied(400, "bad_request", "The request's body is not JSON.") from error


def _json(record: object) -> Response:
    response = jsonify(records.dump(record))
    response.cache_control.no_store = True
    return response
