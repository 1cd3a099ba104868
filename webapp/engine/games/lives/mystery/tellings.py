"""The mystery's events in words, for the GM's timeline."""

from webapp.engine.games.lives import deeds
from webapp.engine.games.lives.mystery import facts
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event
from webapp.engine.play.ruleset import Telling


def tell_mystery(world: World, event: Event) -> Telling | None:  # noqa: PLR0911
    match fact := event.fact:
        case facts.PlotWritten():
            return Telling("The plot was written")
        case facts.Written():
            piece = world.state.book.get(fact.id)
            name = fact.changes.get("name") or (piece and piece.record.value.name)
            what = f"The {fact.kind.__name__.lower()} “{name}”" if name else "The mystery"
            return Telling(f"{what} {'changed' if fact.replaces else 'was written'}")
        case facts.BeatPlayed():
            return Telling(f"The plot moved on: {fact.name}")
        case facts.FileImported():
            return Telling(f"“{fact.name}” was imported" if fact.name else "A cast was imported")
        case deeds.ClueOpened():
            shared = f", shared by {fact.source}" if fact.source else ""
            return Telling(f"{world.name(fact.character)} found “{fact.name}”{shared}")
        case deeds.SkillTried():
            opened = world.state.logged.get(event.because[0]) if event.because else None
            known = opened.fact if opened else None
            clue = f"“{known.name}”" if isinstance(known, deeds.ClueOpened) else "a clue"
            text = f"{world.name(fact.character)} tried {fact.skill} on {clue}"
            return Telling(f"{text}, and learnt {'more' if fact.text else 'nothing'}")
        case deeds.ClueTold():
            how = f"used {fact.skill} on" if fact.skill else "found"
            return Telling(f"{world.name(fact.character)} {how} “{fact.name}”", (fact.text,))
    return None
