"""A GM who knows what happened answers the questions. Then the game must equal the truth."""

from collections import Counter

from tests.muddle.afternoon import Afternoon
from webapp.engine.games.lives.challenges.draws import in_the_bag
from webapp.engine.show.timeline import timeline

MOST_QUESTIONS = 100


def judge(seed):
    """Counts the questions, and those whose first answer was the true one."""
    day, tally = Afternoon(seed).live(), Counter(afternoons=1)
    gm = day.park.gm
    while clashes := gm.game.clashes():
        question = clashes[0]
        assert question.choices, f"No answer is offered to: {question.text}"
        assert tally["questions"] < MOST_QUESTIONS
        place, command = next(_true_answers(day, question))
        tally["questions"] += 1
        tally["answered by the first button"] += place == 0 and not question.choices[0].pick
        tally["answered from the cast list"] += bool(question.choices[place].pick)
        gm.play(command.pop("type"), **command)
    _compare_items(day)
    _compare_challenges(day)
    return tally


def _true_answers(day, question):
    ids = day.park.ids
    for place, choice in enumerate(question.choices):
        command = dict(choice.command)
        match command["type"]:
            case "identify_item":
                true = day.item_of[command["placeholder"]] == day.item_of[command["item"]]
            case "link_records":
                true = day.challenge_of[command["record"]] == day.challenge_of[command["challenge"]]
            case "name_side":
                loser = ids[day.challenges[day.challenge_of[command["challenge"]]][1]]
                true = command.setdefault("character", loser) == loser
            case "place_item":
                receiver = ids[day.receiver_of[question.events[0]]]
                true = command.setdefault("holder", receiver) == receiver
            case _:
                true = True  # None of the others.
        if true:
            yield place, command


def _compare_items(day):
    """By name, since no record can say which of two coins in one hand went which way."""
    view, ids = day.park.gm.view(), day.park.ids
    found = Counter((row.thing.name, row.placeholder, row.trail[-1].holder) for row in view.items)
    truth = Counter(
        (day.names[item], False, None if how == "dropped" else ids[who])
        for item, (how, who, _) in day.where.items()
    )
    assert found == truth, (found - truth, truth - found)
    for name, phone in day.phones.items():
        phone.hear()
        for place in ("carried", "hidden"):
            own = [one for one in phone.belongings() if one.place == place]
            true = [day.names[item] for item in day.held_by(name, place)]
            assert sorted(one.name for one in own if one.text) == sorted(true), (name, place)
            assert len(own) == len(true), (name, place)


def _compare_challenges(day):
    gm, ids = day.park.gm, day.park.ids
    entries, _ = timeline(gm.game, 10_000)
    numbers = [
        {
            day.challenge_of[line.id]
            for line in (one.line, *one.follows)
            if line.id in day.challenge_of
        }
        for one in entries
    ]
    assert sorted(map(sorted, filter(None, numbers))) == [[n] for n in range(len(day.challenges))]
    for record, number in day.challenge_of.items():
        if (fact := gm.game.log.by_id[record].fact).type == "challenge.drawn":
            owners = in_the_bag(gm.game.world, fact)
            named = (owners[fact.stone], owners[1 - fact.stone])
            for said, true in zip(named, day.challenges[number], strict=True):
                assert said in (None, ids[true]), (record, true)
    cast = gm.view().cast
    harms = Counter((one.sheet.name, harm.kind) for one in cast for harm in one.conditions)
    assert harms == day.harms, (harms - day.harms, day.harms - harms)
