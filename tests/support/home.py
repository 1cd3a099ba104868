"""The home server's application in this process, with a clock and chance that a test controls."""

from random import Random

from tests.support.table import FRIDAY_AT_ONE
from webapp.api.app import create_app
from webapp.api.host import AesGcm, Options
from webapp.engine import records
from webapp.engine.log.holdings import Span, holdings_of, lacking
from webapp.engine.log.keys import invitation_code
from webapp.engine.play.turn import Moment
from webapp.engine.records.limits import PAGE_EVENTS
from webapp.letters import encoding_of
from webapp.store import settings


class Home:
    def __init__(self, location, **options):
        self.now = FRIDAY_AT_ONE
        self.random = Random(1)
        self.location = location
        # The clock stands still, so the usual rate would never be topped up.
        options = {"requests_a_minute": 100_000, "moment": self.moment, **options}
        self.app = create_app(location, Options(**options))
        self.database = self.app.extensions["kastone"].database
        self.owner = settings.first_owner_key(self.database) or settings.setting(
            self.database, "owner"
        )
        self.client = self.app.test_client()

    def moment(self):
        return Moment(self.now, self.random.randrange, cipher=AesGcm(), encoding_of=encoding_of)

    def close(self):
        self.database.close()

    def post(self, path, secret, body, owner=None):
        headers = {"Kastone-Owner": invitation_code(owner)} if owner else {}
        return self.client.post(f"/api/{path}", json=body, headers=bearer(secret) | headers)

    def get(self, path, secret):
        return self.client.get(f"/api/{path}", headers=bearer(secret))

    def exchange(self, secret, **offer):
        return ok(self.post("exchange", secret, records.dump(offer)))

    def command(self, secret, kind, /, **fields):
        return ok(self.post("commands", secret, {"type": kind, **fields}))

    def view(self, secret):
        return ok(self.get("view", secret))

    def lines(self, secret):
        """Every event that a key is given, page by page."""
        lines, after = [], None
        while True:
            news = self.exchange(secret, holdings=[], after=after)["news"]
            lines += news["events"]
            if not (after := news["more"]):
                return lines

    def sync(self, device):
        """What a device of tests.support.table does to agree with the server."""
        if self.post("exchange", device.secret, {}).status_code == 401:
            introduction = {"events": device.lines[:PAGE_EVENTS]}
            ok(self.post("exchange", device.secret, introduction, self.owner))
        theirs = self.exchange(device.secret, holdings=[])["news"]["holdings"]
        own = device.game.log.by_seat[device.seat.id]
        held = device.game.log.events if device.seat.role == "gm" else own
        missing = [e.line for e in lacking(held, [Span(**span) for span in theirs])]
        for start in range(0, len(missing), PAGE_EVENTS):
            self.exchange(device.secret, events=missing[start : start + PAGE_EVENTS])
        while lines := self.exchange(device.secret, holdings=holdings_of(held))["news"]["events"]:
            device.receive(lines)


def bearer(secret):
    return {"Authorization": f"Bearer {invitation_code(secret)}"}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json


def failure(response):
    """An error's status, code and message, once its shape has been checked."""
    assert response.mimetype == "application/json"
    assert list(response.json) == ["error"]
    error = response.json["error"]
    assert sorted(error) == ["code", "message"]
    return response.status_code, error["code"], error["message"]
