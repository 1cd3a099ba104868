"""Initiative, and the passing of turns."""

from dataclasses import dataclass, field

from webapp.engine.games.wars.facts.cast import Days
from webapp.engine.games.wars.facts.fight import FightBegan, FightEnded, Placed, TurnBegan, Withdrew
from webapp.engine.games.wars.facts.person import VitalsChanged
from webapp.engine.games.wars.facts.waiting import RollClosed
from webapp.engine.games.wars.matters import Natural, Roll
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.rules import rolling
from webapp.engine.games.wars.rules.beings import radiate_on
from webapp.engine.games.wars.rules.conditions import expire, fade
from webapp.engine.games.wars.rules.outcomes import call_for_judgment, call_for_recovery
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Number
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import CharacterMove, Move
from webapp.engine.table.order import (
    EndFight,
    Lineup,
    NextTurn,
    Reorder,
    TurnOrder,
    check_fight_room,
)

HARMLESS_IF_FAILED = ("attack", "sight", "charge", "command")


@dataclass(frozen=True)
class RollInitiative(Move):
    """Begin a fight with these characters, or bring them into the one going on."""

    type = "roll_initiative"
    characters: Lineup
    naturals: dict[str, Natural] = field(default_factory=dict)  # For those who threw a real d20.
    bonuses: dict[str, Number] = field(default_factory=dict)


@dataclass(frozen=True)
class Withdraw(CharacterMove):
    type = "withdraw"


@dataclass(frozen=True)
class PassDays(Move):
    type = "pass_days"
    days: Days = 1


def _fight(scene: Scene) -> TurnOrder:
    if scene.state.fight is None:
        raise Refusal("There is no fight going on.")
    return scene.state.fight


def _roll_initiative(scene: Scene, move: RollInitiative) -> None:
    joining = [who for who in dict.fromkeys(move.characters) if not scene.state.is_fighting(who)]
    if not joining:
        raise Refusal("Choose someone who is not in the fight yet.")
    if scene.state.fight is None:
        scene.write(FightBegan(text="A fight begins."))
    check_fight_room(len(_fight(scene).lineup) + len(joining))
    for who in joining:
        _join(scene, who, move.naturals.get(who), move.bonuses.get(who, 0))


def _join(scene: Scene, who: str, natural: int | None, other: int) -> None:
    actor = scene.actor(who)
    scene.object_to(f"{actor.name} is dead." * (actor.figure.health == "dead"))
    extra = [Modifier("Other bonuses", other)] if other else []
    bonus = rolling.bonus_for(scene, actor, "initiative", *extra)
    die = (
        scene.play.cup.typed_total(natural, actor.name)
        if natural
        else rolling.d20(scene, actor.name)
    )
    roll = Roll("check", "Initiative", who, None, "initiative", bonus=bonus, natural=die.total)
    score = (roll.total, actor.ability("dexterity").amount)
    scores = [_score(scene, one) for one in _fight(scene).lineup]
    place = next((index for index, held in enumerate(scores) if held < score), len(scores))
    total = rolling.with_die(roll)
    tie = f"{actor.name} is in a full tie. Move them if you wish." if score in scores else ""
    words = f"{actor.name}: initiative {total.value}."
    scene.write(Placed(who, place, total, text=words, totals=(total,), hidden=tie))
    expire(scene, who, "check")
    call_for_judgment(scene, roll)


def _score(scene: Scene, who: str) -> tuple[int, int]:
    rolled = scene.state.initiatives.get(who)
    return rolled.value if rolled else 0, scene.actor(who).ability("dexterity").amount


def _in_fight(scene: Scene, who: str) -> str:
    if who not in _fight(scene).lineup:
        raise Refusal(f"{scene.state.figure(who).name} is not in the fight.")
    return scene.state.name_of(who)


def _reorder(scene: Scene, move: Reorder) -> None:
    words = f"{_in_fight(scene, move.character)} moves in the order."
    scene.write(Placed(move.character, move.place, text=words))


def _withdraw(scene: Scene, move: Withdraw) -> None:
    name = _in_fight(scene, move.character)
    if scene.state.has_turn(move.character) and len(_fight(scene).lineup) > 1:
        _next_turn(scene, NextTurn(), leaving=move.character)
    scene.write(Withdrew(move.character, text=f"{name} leaves the fight."))
    calm(scene, move.character)


def _lapses(scene: Scene, roll: Roll) -> bool:
    """A plain check or a miss waits only for RP, so moving on lets it stand."""
    missed = roll.purpose in HARMLESS_IF_FAILED and roll.degree is not None
    missed = missed and not roll.awaits_casualties
    return roll.purpose == "check" or missed or scene.state.is_moot(roll)


def _check_settled(scene: Scene) -> None:
    waiting = [blow.label for blow in scene.state.blows.values()]
    waiting += [roll.label for roll in scene.state.rolls.values() if not _lapses(scene, roll)]
    if waiting:
        scene.play.forbid(f"Still to settle: {waiting[0]}.")


def _let_stand(scene: Scene) -> None:
    for key, roll in list(scene.state.rolls.items()):
        if _lapses(scene, roll):
            scene.write(RollClosed(roll.character, key), key)
            call_for_judgment(scene, roll, key)


def _next_turn(scene: Scene, _move: NextTurn, leaving: str = "") -> None:
    state, before = scene.state, _fight(scene)
    _check_settled(scene)
    after = before.advanced(frozenset(who for who, one in state.figures.items() if one.is_out))
    who, ending = after.current or "", before.current
    ended = state.figure(ending).turns if ending else 0
    words = f"Round {after.round}: {state.name_of(who)}’s turn."
    scene.write(TurnBegan(who, after.round, text=words))
    _let_stand(scene)
    if ending:
        expire(scene, ending, "turn_end", by=ended)
        fade(scene, ending)
    figure = state.figure(who)
    expire(scene, who, "turn_start", by=figure.turns)
    expire(scene, who, "turn_end", by=figure.turns - 1)  # From a phone, after its turn had ended.
    if figure.health == "dying":
        call_for_recovery(scene, who)
    radiate_on(scene, who, after.round, leaving)


def _end_fight(scene: Scene, _move: EndFight) -> None:
    lineup = _fight(scene).lineup
    _check_settled(scene)
    if dying := [who for who in lineup if scene.state.figure(who).health == "dying"]:
        scene.play.forbid(f"{scene.state.name_of(dying[0])} is still dying.")
    scene.write(FightEnded(text="The fight is over."))
    _let_stand(scene)
    for who in lineup:
        calm(scene, who)


def calm(scene: Scene, who: str) -> None:
    expire(scene, who, "turn_start", "turn_end", "fight_end")
    actor = scene.actor(who)
    if held := actor.vitals.temporary:
        scene.write(VitalsChanged(who, temporary=-held, aside=f"{actor.name}’s temporary HP ends."))


RULES = {
    RollInitiative: rule(_roll_initiative),
    Reorder: rule(_reorder),
    Withdraw: rule(_withdraw),
    NextTurn: rule(_next_turn),
    EndFight: rule(_end_fight),
}
