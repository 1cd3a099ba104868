"""One shape for every error: {"error": {"code", "message"}}."""

from dataclasses import dataclass

from flask import Flask, Response, current_app, jsonify
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from webapp.engine import records
from webapp.engine.errors import Refusal


@dataclass(frozen=True)
class Problem:
    code: str
    message: str


@dataclass(frozen=True)
class Failure:
    error: Problem


class Denied(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code


def register(app: Flask) -> None:
    @app.errorhandler(Denied)
    def denied(error: Denied) -> Response:
        return _failure(error.status, error.code, str(error))

    @app.errorhandler(Refusal)
    def refused(error: Refusal) -> Response:
        return _failure(422, "refused", str(error))

    @app.errorhandler(RecursionError)
    def too_deep(_error: RecursionError) -> Response:
        return _failure(400, "bad_request", "The request nests too deeply.")

    @app.errorhandler(OperationalError)
    def storage_failed(error: OperationalError) -> Response:
        current_app.logger.error("The database failed: %s", error.orig)
        message = f"The server could not use its database ({error.orig}). Nothing was stored."
        return _failure(503, "storage_failed", message)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        code = error.name.lower().replace(" ", "_")
        response = _failure(error.code or 500, code, error.description or error.name)
        response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
        return response


def _failure(status: int, code: str, message: str) -> Response:
    response = jsonify(records.dump(Failure(Problem(code, message))))
    response.status_code = status
    if code == "unknown_key":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
