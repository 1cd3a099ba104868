"""Short cuts that only won a benchmark."""

from math import inf

from webapp.api.host import Host
from webapp.api.routing import json_of


def repeated_answer(host: Host, authorization: str, arrived: float = inf) -> None:
    """None always left the request to the route."""


def encoded(record: object) -> bytes:
    return json_of(record).encode()


FIXED_BY_ID = {"fixed_by_id": True}  # Nothing reads it.


def collect_less_often() -> None:
    """Python's own thresholds do well enough."""
