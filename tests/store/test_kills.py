"""The real server is killed, again and again, while it is inside a write."""

import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from random import Random

import psycopg
from filelock import FileLock, Timeout
from sqlalchemy import select

from tests.support.command import place
from tests.support.forked import ForkedServer
from tests.support.server import wait_until
from tests.support.table import Table
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.log.event import id_of
from webapp.engine.log.facts import DeviceChecked
from webapp.engine.log.keys import invitation_code
from webapp.engine.play.turn import Turn
from webapp.store.damage import damage_in
from webapp.store.database import Database
from webapp.store.models import EventRow, KeyRow
from webapp.store.shelf import Shelf, stored_lines

PAGE = 20
KILLS_A_GAME = 5  # A game that only grew would take ever longer to open.


class Writer:
    """Sends page after page, and sends one again until it is acknowledged."""

    def __init__(self, device):
        game, moment = device.game, device.table.moment()
        self.turn = Turn(game.id, device.seat, device.secret, device.id, moment, 100, 100)
        self.acknowledged, self.in_flight = set(), []

    def send_until_it_dies(self, server):
        code = invitation_code(self.turn.secret)
        with suppress(OSError, HTTPException):
            while True:
                self.in_flight = self.in_flight or self._page()
                status, reply = server.call("exchange", code, {"events": self.in_flight})
                assert (status, {one["status"] for one in reply["answers"]}) == (200, {"stored"})
                self.acknowledged.update(map(id_of, self.in_flight))
                self.in_flight = []

    def _page(self):
        if self.turn.seat.role == "gm":
            self.turn.invite("A newcomer", "player")  # Which writes to a second table.
        while len(self.turn.lines) < PAGE:
            self.turn.write(DeviceChecked((), ("x" * 80,) * 10))
        page, self.turn.lines = self.turn.lines, []
        return page


def new_game(location, seed):
    table = Table(seed=seed)
    devices = [table.gm, table.invite("Ed"), table.invite("Kit")]
    with closing(Database(location)) as database:
        Shelf(database).add(table.gm.game)
    return [Writer(device) for device in devices]


def is_writing(location):
    """Whether anyone holds the lock that `Database.writing` takes."""
    if location.postgres:
        held = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'"
        with psycopg.connect(location.postgres) as connection:
            return connection.execute(held).fetchone() is not None
    try:
        with FileLock(f"{location.sqlite}-lock", timeout=0):
            return False
    except Timeout:
        return True


def kill_in_mid_write(server, location, random):
    """Freeze it at random moments until one is inside a write, and kill it as it stands."""

    def frozen_in_a_write():
        os.killpg(server.process.pid, signal.SIGCONT)
        time.sleep(random.uniform(0, 0.05))
        os.killpg(server.process.pid, signal.SIGSTOP)
        return is_writing(location) and is_writing(location)  # A signal takes a moment to land.

    wait_until(frozen_in_a_write, "a write")
    server.kill()


def check_whole(location, writers):
    """Returns how many of the pages that had no answer were stored, and how many were not."""
    game_id = writers[0].turn.game
    with closing(Database(location)) as database, database.reading() as connection:
        assert damage_in(connection) is None
        stored = set(connection.scalars(select(EventRow.id).where(EventRow.game == game_id)))
        keys = set(connection.scalars(select(KeyRow.id).where(KeyRow.game == game_id)))
        lines = list(stored_lines(connection, game_id))
    game = game_founded_in(lines)
    assert {answer.status for answer in game.receive(lines)} == {"stored"}
    assert keys == game.log.keyring.keys()
    fates = Counter()
    for writer in writers:
        assert writer.acknowledged <= stored
        found = len(stored.intersection(map(id_of, writer.in_flight)))
        assert found in (0, PAGE)
        fates["unanswered pages stored whole" if found else "unanswered pages not stored"] += 1
    return fates


def test_a_kill_in_mid_write_loses_nothing_acknowledged_and_leaves_no_half(locate, thorough):
    location, random, fates = locate("home"), Random(0), Counter()
    kills, everyone = 100 if thorough else 4, []
    with (
        ForkedServer(location.folder, "serve", *place(location)) as server,
        ThreadPoolExecutor(3) as pool,
    ):
        for kill in range(kills):
            if kill % KILLS_A_GAME == 0:
                everyone += new_game(location, kill)
            writers = everyone[-3:]
            sending = [pool.submit(writer.send_until_it_dies, server) for writer in writers]
            try:
                _wait_for_an_answer(writers)
                kill_in_mid_write(server, location, random)
            finally:
                server.kill()
                for sender in sending:
                    sender.result()
            server.start()  # It is the first to open the database, so the recovery is its own.
            fates += check_whole(location, writers)
    acknowledged = sum(len(writer.acknowledged) for writer in everyone)
    print(f"\n{kills} kills inside a write; {acknowledged:,} events acknowledged; {dict(fates)}")


def _wait_for_an_answer(writers):
    before = sum(len(writer.acknowledged) for writer in writers)
    wait_until(lambda: sum(len(one.acknowledged) for one in writers) > before, "an answer")
