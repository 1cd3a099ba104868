"""The OpenAPI document, with every command of every ruleset."""

from collections import Counter
from threading import Lock
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask, request
from flask_smorest import Api
from marshmallow import fields, validate

from webapp import __version__
from webapp.engine.hosts.registry import RULESETS
from webapp.engine.play.commands import COMMON_COMMANDS
from webapp.engine.records.schemas import schema_for

_KEYS = {
    "invitation": "A seat's invitation: its key, or its whole link.",
    "owner": "The owner's key or link, which `kastone owner` prints.",
}


def described_api(app: Flask) -> Api:
    app.config.update(
        API_TITLE="Kastone",
        API_VERSION=__version__,
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/api",
    )
    plugin = _Plugin(schema_name_resolver=_Names())
    api = _Api(app, spec_kwargs={"marshmallow_plugin": plugin})
    for name, description in _KEYS.items():
        scheme = {"type": "http", "scheme": "bearer", "description": description}
        api.spec.components.security_scheme(name, scheme)
    describing = Lock()

    @app.before_request
    def describe_commands() -> None:
        """Not before it is asked for: it imports every game, which would slow every start."""
        if request.path == "/api/openapi.json":
            with describing:
                if "Command" not in api.spec.components.schemas:
                    api.spec.components.schema("Command", {"anyOf": _commands(plugin)})

    return api


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # Each route names our own error shape.


class _Converter(OpenAPIConverter):
    def field2pattern(self, field: fields.Field[Any], **_: Any) -> dict[str, str]:
        """Python's patterns start at the start and end with \\Z. JSON Schema's do neither."""
        for check in field.validators:
            # The check for broken characters has no form that every reader of JSON accepts.
            if isinstance(check, validate.Regexp) and check.regex.pattern.isascii():
                return {"pattern": "^" + str(check.regex.pattern).replace(r"\Z", "$")}
        return {}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Names:
    """Numbers the records that share a name, as those of two rulesets may."""

    def __init__(self) -> None:
        self._names: dict[type, str] = {}
        self._uses = Counter({"Command": 1})

    def __call__(self, schema: Any) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        if kind not in self._names:
            self._uses[kind.__name__] += 1
            uses = self._uses[kind.__name__]
            self._names[kind] = kind.__name__ + (str(uses) if uses > 1 else "")
        return self._names[kind]


def _commands(plugin: Any) -> list[dict[str, Any]]:
    groups: dict[str, tuple[Any, ...]] = {"any game, GM": COMMON_COMMANDS}
    groups |= {
        f"{ruleset.name}, {role}": kinds
        for ruleset in RULESETS.values()
        for role, kinds in (("GM", ruleset.gm_commands), ("player", ruleset.player_commands))
    }
    shapes = []
    for group, kinds in groups.items():
        for kind in kinds:
            shape = plugin.converter.schema2jsonschema(schema_for(kind, False)())
            shape["title"] = f"{kind.type} ({group})"
            shape["properties"] = {"type": {"const": kind.type}, **shape["properties"]}
            shape["required"] = ["type", *shape.get("required", ())]
            shapes.append(shape)
    return shapes
