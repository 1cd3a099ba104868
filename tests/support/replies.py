"""All that leaves a table's GM device."""

import json

from webapp.api.host import AesGcm
from webapp.engine import records
from webapp.engine.play.admission import Intake
from webapp.engine.sync import exchange


def outside(gm, name):
    """The whole reply to a player's new phone, and the screen that faces the table, as text.

    The log's counter is left out: a phone needs it to write events that sort after the GM's.
    """
    offer = exchange.Offer(holdings=())
    reply = exchange.reply(gm.game, gm.phone(name).secret, offer, Intake(), 0, AesGcm())
    sent = records.dump(reply)
    del sent["news"]["order"]
    return json.dumps([sent, gm.play["safe"]], ensure_ascii=False, indent=0)
