"""What the records leave in doubt, put to a GM with the likeliest answer first."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.engine.games.lives.challenges.bag import rival
from webapp.engine.games.lives.challenges.draws import called, who_was
from webapp.engine.games.lives.desk.strays import Sighting, sightings
from webapp.engine.games.lives.reports.accounts import Account, Party
from webapp.engine.games.lives.reports.placeholders import receiver_of
from webapp.engine.games.lives.survey import Survey
from webapp.engine.play.clashes import Choice, Clash

MOST_SUGGESTED = 3


def questions(world: Survey) -> Iterator[Clash]:
    """Of this game alone: a review has closed the earlier ones."""
    seen = dict(sightings(world))
    explained = {one.step.id for found in seen.values() for one in found[:MOST_SUGGESTED]}
    asked = (
        *_same_challenges(world),
        *_nameless_losers(world),
        *(_which_item(world, placeholder, found) for placeholder, found in seen.items()),
        *_who_has(world, explained),
    )
    return (one for one in asked if not world.is_past(world.state.logged[one.events[0]].event))


def _asking(text: str, events: tuple[str, ...], choices: list[Choice], otherwise: str) -> Clash:
    question = Clash(text, events)
    settle = Choice(otherwise, {"type": "settle_clash", "clash": question.id})
    return replace(question, choices=(*choices, settle))


def _same_challenges(world: Survey) -> Iterator[Clash]:
    for record, others in world.scenes.doubts.items():
        account, *draws = (world.scenes.accounts[one] for one in (record, *others[:MOST_SUGGESTED]))
        who = f"{world.name(account.phone)}'s phone" if account.phone else "A GM"
        if draws[0].undone:
            void = {"type": "void", "target": record, "reason": "Its challenge was undone"}
            text = f"{who} recorded a loss in a challenge that was then undone. Does it go too?"
            yield _asking(text, (record, draws[0].id), [Choice("Void it too", void)], "It stands")
            continue
        draws = [one for one in draws if not one.undone]
        choices = [
            Choice(
                "They are one" if len(draws) == 1 else f"It is {_in_brief(world, one)}",
                {"type": "link_records", "record": record, "challenge": one.id},
            )
            for one in draws
        ]
        text = f"{who} recorded a challenge that may be in the game already. Is it the same one?"
        yield _asking(text, (record, *(one.id for one in draws)), choices, "It is another")


def _in_brief(world: Survey, draw: Account) -> str:
    whose = f"{world.name(draw.phone)}'s draw" if draw.phone else "the GM's record"
    return f"{whose} {draw.drawn.number}" if draw.drawn and draw.phone else whose


def _nameless_losers(world: Survey) -> Iterator[Clash]:
    """Only where harm hangs on the name. Loot finds its own way."""
    scenes = world.scenes
    in_doubt = {one for record, others in scenes.doubts.items() for one in (record, *others)}
    for one in scenes.accounts.values():
        drawn, side = one.drawn, rival(one.won_by)
        harms = " and ".join(fate.replace("_", " ") for fate in one.fates if fate != "looted")
        settled = one.undone or one.id in in_doubt or one.id in scenes.links
        if drawn and one.outcome and harms and not (settled or who_was(world, drawn, side)):
            party, name = (
                scenes.loser(one),
                {"type": "name_side", "challenge": one.id, "side": side},
            )
            winner = called(world, drawn, one.won_by)
            text = f"{winner} beat {_described(party)}, who was {harms}. Who was that?"
            choices = _suspects(world, party, drawn.character, name, "character")
            yield _asking(text, (one.outcome,), choices, "Leave it unknown")


def _which_item(world: Survey, placeholder: str, found: list[Sighting]) -> Clash:
    taking, things = world.trails.steps[placeholder][0], world.trails.things
    choices = [
        Choice(
            f"“{things[one.item].name}”, {_lying(world, one)}",
            {
                "type": "identify_item",
                "placeholder": placeholder,
                "item": one.item,
                "step": one.step.id,
            },
        )
        for one in found[:MOST_SUGGESTED]
    ]
    source = f" from {taking.detail}" if taking.detail else ""
    noted = f"{world.name(taking.holder)} noted getting “{things[placeholder].name}”{source}"
    return _asking(f"{noted}. Which item is it?", (placeholder,), choices, "It is another item")


def _lying(world: Survey, sighting: Sighting) -> str:
    step = sighting.step
    where = f" ({step.detail})" if step.detail else ""
    if step.how == "hidden" or (step.mover and not step.holder):
        did = {"hidden": "hid", "dropped": "dropped", "given": "gave away"}.get(step.how, "lost")
        return f"which {world.name(step.mover)} {did}{where}"
    return f"which {world.name(step.holder)} had" if step.holder else f"which lay about{where}"


def _who_has(world: Survey, explained: set[str]) -> Iterator[Clash]:
    for item, (*_, last) in world.trails.steps.items():
        handed = last.how in ("given", "looted") and last.id not in explained
        departed = world.state.receivers.get(last.id) in world.state.departed
        if handed and last.holder is None and not departed:
            party, name = (
                receiver_of(world.state, world.scenes, last),
                world.trails.things[item].name,
            )
            did = "gave" if last.how == "given" else "lost"
            text = f"{world.name(last.mover)} {did} “{name}” to {_described(party)}. Who has it?"
            place = {"type": "place_item", "item": item}
            choices = _suspects(world, party, last.mover, place, "holder")
            yield _asking(text, (last.id,), choices, "Nobody in the cast")


def _described(party: Party) -> str:
    who = f"“{party.name}”" if party.name else "someone"
    return who if party.ka is None else f"{who} with Ka {party.ka}"


def _suspects(
    world: Survey, party: Party, besides: str | None, command: dict[str, str], field: str
) -> list[Choice]:
    likely = [one for one in world.scenes.witnesses.suspects(party) if one != besides]
    named = (Choice(world.name(one), {**command, field: one}) for one in likely[:MOST_SUGGESTED])
    return [*named, Choice("Someone else" if likely else "Who", command, pick=field)]
