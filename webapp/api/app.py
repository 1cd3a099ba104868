"""The Flask application."""

from pathlib import Path

from flask import Flask
from flask_smorest import Api

from webapp import __version__
from webapp.api import errors, pages, play
from webapp.api.host import Host
from webapp.engine.limits import PAGE_BYTES
from webapp.store.database import open_database


def create_app(data: Path, host: Host | None = None) -> Flask:
    """The server for the games kept in the folder `data`."""
    app = Flask(__name__, static_folder=None)
    app.config.update(
        API_TITLE="Kastone",
        API_VERSION=__version__,
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX="/api",
        # A full page, with every quotation mark escaped, and the holdings beside it.
        MAX_CONTENT_LENGTH=3 * PAGE_BYTES,
    )
    open_database(app, data)
    (host or Host()).attach(app)

    api = Api(app)
    api.spec.components.security_scheme("invitation", {"type": "http", "scheme": "bearer"})
    api.register_blueprint(play.blueprint)
    app.register_blueprint(pages.blueprint)
    errors.register(app)
    return app
