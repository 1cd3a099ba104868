"""The moves that every table game has."""


def answer_or_undo(tablet, random):
    """A GM's answer to an intent, an undo, or None to get on with the game."""
    game, chance = tablet.game, random.random()
    if game.world.intents and chance < 0.5:
        kind = random.choice(["accept_intent"] * 3 + ["decline_intent"])
        return {"type": kind, "intent": random.choice(list(game.world.intents))}
    if chance > 0.92:
        return {"type": "void", "target": random.choice(game.log.events[-12:]).id}
    if chance > 0.88 and (clashes := game.clashes()):
        return {"type": "settle_clash", "clash": random.choice(clashes).id}
    return None
