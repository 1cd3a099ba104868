"""What a command costs late in a long campaign, against what it cost at the start.

Both fights have the same 40 combatants, and take turns at the same commands. One command is the
worker's decide, feed and view, with their JSON, as a tablet calls them.
"""

from statistics import median
from time import process_time

from tests.benchmarks.figure import Figure
from tests.engine.games.wars.party import Party
from webapp.engine.games.wars.ruleset import TIMELINE_ENTRIES

HEROES, FOES, EARLY, LATE = 4, 36, 50, 5_000
# The young fight is begun again and again, so that it is always measured near its 50th event.
TABLES, SAMPLES = 10, 6


class Fight:
    """`events` are counted from the first turn: setting up 40 combatants takes more than 50."""

    def __init__(self, seed, events):
        self.gm = gm = Party(seed)
        heroes = [gm.hero(f"Hero {number}", hp=9_000) for number in range(HEROES)]
        gm.do("roll_initiative", characters=heroes + [gm.foe(hp=9_000) for _ in range(FOES)])
        gm.do("next_turn")
        events += len(gm.game.log.events)
        while len(gm.game.log.events) < events:
            kind, fields = self.next_move()
            gm.do(kind, **fields)

    def next_move(self):
        state = self.gm.game.world
        actor = state.actor(state.fight.current)
        if state.blows:
            return "apply_damage", {"matter": next(iter(state.blows))}
        if actor.figure.spent.actions == 3:
            return "next_turn", {}
        others = [who for who, one in state.figures.items() if one.side != actor.figure.side]
        target = others[len(self.gm.game.log.events) % len(others)]  # So that nobody falls.
        weapon = actor.sheet.weapons[0].name
        return "strike", {"character": actor.id, "weapon": weapon, "target": target}

    def undo(self):
        return "void", {"target": self.gm.play["undo"]["id"]}

    def seconds(self, kind, fields):
        start = process_time()
        self.gm.do(kind, **fields)
        self.gm.call("view", secret=self.gm.secret, entries=TIMELINE_ENTRIES)
        return process_time() - start


def measure():
    late = Fight(0, LATE)
    moves, undos = ([], []), ([], [])
    for seed in range(TABLES):
        fights = (Fight(seed, EARLY), late)
        for _ in range(SAMPLES):
            for fight, times in zip(fights, moves, strict=True):
                times.append(fight.seconds(*fight.next_move()))
        for fight, times in zip(fights, undos, strict=True):
            times.append(fight.seconds(*fight.undo()))
    for key, times in (("wars_command_growth", moves), ("wars_undo_growth", undos)):
        young, old = (1000 * median(each) for each in times)
        working = f"{old:.1f} ms after {LATE:,} events, over {young:.1f} ms after {EARLY}"
        yield Figure(key, old / young, working, most=2)
