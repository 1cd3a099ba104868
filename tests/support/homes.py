"""Fixtures for a home server in this process, on each kind of database."""

from functools import cache
from types import SimpleNamespace

import pytest

from tests.support.home import Home
from tests.support.postgres import Postgres
from tests.support.table import Device, Table
from webapp.scenarios.demo import DEMOS
from webapp.store.location import Location


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def locate(request, tmp_path):
    """Gives the place that a name stands for: a folder, and perhaps a PostgreSQL database."""
    cluster = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    return cache(lambda name: Location(tmp_path / name, cluster and cluster.new_database()))


@pytest.fixture
def start_home(locate):
    """Starts servers. Those given the same name share a database."""
    started = []

    def start(name="home", **options):
        started.append(Home(locate(name), **options))
        return started[-1]

    yield start
    for home in started:
        home.close()


@pytest.fixture
def home(start_home):
    return start_home()


@pytest.fixture
def table(home):
    """A game that the server holds, with only its founding GM."""
    table = Table()
    home.sync(table.gm)
    return table


@pytest.fixture
def park(home):
    """The park demo on the server, and a device for each seat: park.gm, park.ed and so on."""
    table = Table(seed=2)
    game = DEMOS["lives"].stage(table.moment())
    lines = [event.line for event in game.log.events]
    devices = {
        "gm" if seat.role == "gm" else seat.name.lower(): Device(table, secrets[-1], lines)
        for seat, secrets in zip(
            game.access.seats.values(), game.access.live_keys().values(), strict=True
        )
    }
    home.sync(devices["gm"])
    return SimpleNamespace(**devices)


# For tests that never reach the database's own ways.
sqlite_only = pytest.mark.parametrize("locate", ["sqlite"], indirect=True)
