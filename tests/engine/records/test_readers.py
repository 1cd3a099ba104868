"""A reader is only a short cut: whatever it accepts, the schema accepts, with the same result."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.table import Table
from webapp.engine import records
from webapp.engine.log.event import Envelope, open_envelope
from webapp.engine.records.readers import Doubt, reader_for
from webapp.engine.records.schemas import schema_for
from webapp.scenarios.demo import DEMOS

ODDITIES = [
    *(None, True, False, 0, 1, -1, 1.0, 41, 1_001, 2**53, "1", "", " \x85", "gm", "\ud800"),
    *("é" * 80, "é" * 81, "x" * 3_001, "a" * 16, "A" * 16, "a" * 15 + "\n", "a" * 32, "a" * 33),
    *("a" * 7 + "g" + "a" * 8, [], [None], ["a" * 32] * 17, {}, {"name": None}, {"new": 1}),
]


def spoilt(data, random):
    """A copy with one value, at any depth, replaced, dropped or added."""
    if not (data and isinstance(data, dict | list)) or random.random() < 0.1:
        return random.choice(ODDITIES)
    copy = data.copy()
    place = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if random.random() < 0.8:
        copy[place] = spoilt(data[place], random)
    elif isinstance(data, dict) and random.random() < 0.5:
        copy["new"] = 1
    else:
        del copy[place]
    return copy


@pytest.mark.parametrize("ruleset", DEMOS)
def test_a_reader_never_differs_from_its_schema(ruleset):
    random, schemas = Random(0), {}

    def read_alike(record, data, lenient):
        read = reader_for(record, lenient)(data)
        if (record, lenient) not in schemas:
            schemas[record, lenient] = schema_for(record, lenient)()
        # By their text, since 1 == True.
        assert repr(read) == repr(schemas[record, lenient].load(data))

    for event in DEMOS[ruleset].stage(Table().moment()).log.events:
        envelope = open_envelope(event.line)
        for record, data in ((Envelope, records.dump(envelope)), (type(event.fact), envelope.data)):
            read_alike(record, data, lenient=False)  # What the engine wrote raises no doubt.
            for _ in range(60):
                with suppress(Doubt):
                    read_alike(record, spoilt(data, random), random.random() < 0.5)
