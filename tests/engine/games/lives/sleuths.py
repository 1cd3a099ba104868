"""A rabble that also writes a mystery, hunts its clues and starts the next game."""

from tests.engine.games.lives.rabble import NAMES, TEXTS, Rabble
from webapp.engine.games.lives.mystery.opening import ClueOpened

WORDS = ["Tempus fugit", "TEMPUS-FÜG1T", "Cœur", "石の心"]
SKILLS = ["Law", "LAW ", "Latin"]


class Sleuths(Rabble):
    share = 0.3  # Of all commands.

    def move(self, view, now):
        if not view.characters or self.random.random() > self.share:
            return super().move(view, now)
        persona = self.one(view.characters)
        opened = [done.data.clue for done in persona.did(ClueOpened)]
        if opened and self.random.random() < 0.7:
            move = {"type": "try_skill", "clue": self.one(opened), "skill": self.one(SKILLS)}
        else:
            move = {
                "type": "open_clue",
                "words": self.one(WORDS),
                **self.maybe(source=self.one(NAMES)),
            }
        return move | {"character": persona.id}

    def ruling(self, gm, now):
        view = gm.view()
        if not view.cast or self.random.random() > self.share:
            return super().ruling(gm, now)
        mystery, who = view.mystery, self.one(view.cast).id
        clues, beats = (
            [row.id for row in rows] or [None] for rows in (mystery.clues, mystery.beats)
        )
        rulings = {
            "write_place": {"changes": {"name": self.one(NAMES)}},
            "write_clue": {"id": self.one([None, *clues]), "changes": self.clue(clues)},
            "write_beat": {"id": self.one(beats), "changes": {"name": self.one(NAMES)}},
            "write_plot": {"changes": {"needs": [row.id for row in mystery.clues[:2]]}},
            "tell_clue": {"character": who, "clue": self.one(clues)},
            "play_beat": {"beat": self.one(beats)},
            "import": {"text": f"Name,Ka,Element\n{self.one(NAMES)},12,Air", "invite": False},
            "reveal": {"subject": who, "shown": False},
            "begin_next_game": {"salvaged": [who], "new_mystery": self.random.random() < 0.3},
        }
        kind = self.one([*rulings, "write_clue", "write_beat", "play_beat"])
        return {"type": kind, **rulings[kind]}

    def clue(self, others=()):
        return {
            "name": self.one(NAMES[:-1]),
            "opens": self.one(["words", "words", "words", "code", "gm"]),
            "words": self.one(WORDS),
            "text": self.one(TEXTS),
            "layers": [{"skill": self.one(SKILLS), "text": self.one(TEXTS)}],
            "leads_to": [clue for clue in others if clue and self.random.random() < 0.5],
        }


def teach(park, rabble):
    """Give everyone a skill, and the park two clues to use it on."""
    for character in park.ids.values():
        lives = [{"skills": ["Law"], "spells": [{"name": "Mist"}]}]
        park.gm.play("edit_character", character=character, sheet={"lives": lives})
    for words in WORDS[1:3]:
        park.gm.play("write_clue", changes=rabble.clue() | {"opens": "words", "words": words})
