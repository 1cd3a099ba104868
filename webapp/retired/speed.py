"""Short cuts that only won a benchmark."""

from math import inf

from webapp.api.host import Host


def repeated_answer(host: Host, authorization: str, arrived: float = inf) -> None:
    """None always left the request to the route."""
