"""Random presses of the buttons that a Nephilim Wars screen offers."""

from webapp.engine.games.wars.cast.cards import menu_of
from webapp.engine.games.wars.view import pending


def press_something(state, random, *, for_gm=True):
    """A command that a screen offers now. A player's `state` is the part that they know."""
    matters = pending(state, for_gm=for_gm)
    if (
        offers := [one for m in matters for one in (*m.settle, *m.offers)]
    ) and random.random() < 0.8:
        return random.choice(offers).command
    if for_gm and random.random() < 0.2:
        return {"type": "next_turn"}
    who = state.fight.current if state.fight else None
    if random.random() >= 0.6 or who not in state.sheets:
        who = random.choice(list(state.sheets))
    menu = menu_of(state, state.actor(who), for_gm=for_gm)
    parts = (menu.strikes, menu.strikes, menu.powers, menu.desperate, menu.actions, menu.battle)
    offer = random.choice(random.choice([part for part in parts if part]))
    if offer.aim is None:
        return offer.command
    lineup = state.fight.lineup if state.fight else ()
    aimed = random.choice(list(state.units if offer.aim.field == "unit" else lineup) or [who])
    return {**offer.command, offer.aim.field: [aimed] if offer.aim.field == "targets" else aimed}
