"""Which records tell of one challenge. A receipt or a GM may say so; the rest is worked out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter

from webapp.engine.games.lives.challenges.bag import Principal, rival
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn
from webapp.engine.games.lives.challenges.losses import LossNoted
from webapp.engine.games.lives.harm.timers import HarmRetimed, HarmSuffered
from webapp.engine.games.lives.lore import MINUTE, key_of
from webapp.engine.games.lives.names import Fit
from webapp.engine.games.lives.reports.accounts import Account, Party, Witnesses, accounts
from webapp.engine.games.lives.reports.links import RecordsLinked, SideNamed
from webapp.engine.games.lives.reports.pairing import (
    MOMENT,
    SAME_SCENE,
    Pair,
    around,
    ranked,
    sure_pairs,
)
from webapp.engine.games.lives.state import Logged, State
from webapp.engine.log.event import Fact

TOLD_TO_A_GM = 60 * MINUTE  # Players report real stones when they next see one.
_TIME = attrgetter("time")

Sides = dict[tuple[ChallengeDrawn, Principal], str]


class Scenes:
    def __init__(self, state: State) -> None:
        self.witnesses = Witnesses(state)
        self.accounts = {one.id: one for one in accounts(state, self.witnesses)}
        self.links: dict[str, str] = {}  # From each further record to its challenge.
        self.inferred: set[str] = set()  # The records that nobody has linked but this.
        self.doubts: dict[str, list[str]] = defaultdict(list)  # What else each record might be.
        self._rulings: dict[str, list[str]] = defaultdict(list)  # By the record that they are on.
        self._read_links(state)
        self._link(self._twins())
        self._link(self._losses())

        self.records: dict[str, list[Account]] = defaultdict(list)  # By challenge.
        for one in self.accounts.values():
            self.records[self.links.get(one.id, one.id)].append(one)
        self.outcomes = {one.outcome: one for one in self.accounts.values() if one.outcome}
        self.sides: Sides = {}
        for one in self.accounts.values():
            name_sides(self.sides, one, self.winner(one).character, self.loser(one).character)

    def scene_of(self, account: Account) -> list[Account]:
        return self.records[self.links.get(account.id, account.id)]

    def winner(self, account: Account) -> Party:
        return _best_known([account.winner, *(one.winner for one in self._agreeing(account))])

    def loser(self, account: Account) -> Party:
        return _best_known([account.loser, *(one.loser for one in self._agreeing(account))])

    def evidence(self, record: str) -> Iterator[str]:
        """The events that another GM needs, to read a record as it is read here."""
        account = self.accounts.get(record) or self.outcomes.get(record)
        for one in self.scene_of(account) if account else ():
            yield from (one.id, one.outcome or one.id, *self._rulings.get(one.id, ()))
        if record in self._rulings and self.links.get(record) in self.accounts:
            yield from (self.links[record], *self._rulings[record])

    def _agreeing(self, account: Account) -> Iterator[Account]:
        return (one for one in self.scene_of(account) if one.undone == account.undone)

    def _read_links(self, state: State) -> None:
        for event, logged in state.logged.items():
            match fact := logged.fact:
                case LossNoted(challenge=str(challenge)) if not logged.void:
                    self.links[event] = challenge
                case RecordsLinked():
                    self.links[fact.record] = fact.challenge
                    self._rulings[fact.record].append(event)
                case SideNamed():
                    self._rulings[fact.challenge].append(event)

    def _link(self, found: Iterator[Pair]) -> None:
        pairs = ranked(found)
        taken: set[str] = set()
        for pair in sure_pairs(pairs, lambda _one, _other: False):
            # Of three records of one draw, two may each be the other's best.
            if pair.other not in self.links and pair.record not in taken:
                self.links[pair.record] = pair.other
                self.inferred.add(pair.record)
                taken.update((pair.place, pair.other))
        for pair in pairs:
            if not (pair.record in self.links or pair.other in self.links or pair.place in taken):
                self.doubts[pair.record].append(pair.other)

    def _draws(self) -> list[Account]:
        draws = (one for one in self.accounts.values() if one.drawn and one.id not in self.links)
        return sorted(draws, key=_TIME)

    def _twins(self) -> Iterator[Pair]:
        """Real stones that both phones entered, or a phone's draw that a GM wrote down too."""
        draws = [one for one in self._draws() if not one.undone]
        by_party: dict[str | None, list[Account]] = defaultdict(list)
        for one in draws:
            for party in {one.winner.character, one.loser.character}:
                by_party[party].append(one)
        linked = set(self.links.values())
        for twin in (one for one in draws if not _was_drawn(one)):
            parties = {twin.winner.character, twin.loser.character, None}
            near = {o.id: o for p in parties for o in around(by_party[p], twin.time, _TIME)}
            for first in near.values():
                if twin.phone and (first.phone in (None, twin.phone) or _was_drawn(first)):
                    continue
                late = TOLD_TO_A_GM if twin.phone is None and first.phone else SAME_SCENE
                leads = _standing(first, linked) < _standing(twin, linked)
                if leads and -SAME_SCENE <= twin.time - first.time <= late:
                    yield from self._pair(twin, first, key_of(first.id, twin.phone))

    def _losses(self) -> Iterator[Pair]:
        own = {
            self.links.get(one.id, one.id) for one in self.accounts.values() if one.is_losers_own
        }
        by_loser: dict[str | None, list[Account]] = defaultdict(list)
        for one in self._draws():
            if one.id not in own:
                by_loser[one.loser.character].append(one)
        for loss in self.accounts.values():
            if loss.drawn or loss.id in self.links:
                continue
            for loser in (loss.phone, None):
                for draw in around(by_loser[loser], loss.time, _TIME):
                    # Anyone may search the fallen, with no challenge.
                    searched = loss.fates == ("looted",) and "looted" not in draw.fates
                    late = SAME_SCENE if draw.phone else TOLD_TO_A_GM
                    timely = -SAME_SCENE <= draw.time - loss.time <= late
                    if timely and draw.phone != loss.phone and not searched:
                        yield from self._pair(loss, draw, key_of(draw.id, "loss"))

    def _pair(self, record: Account, draw: Account, place: str) -> Iterator[Pair]:
        agreement = self.witnesses.agreement
        fits = agreement(record.winner, draw.winner), agreement(record.loser, draw.loser)
        gap = abs(record.time - draw.time)
        if min(fits) > Fit.OTHER:
            named = min(fits) >= Fit.MISSPELT and gap <= SAME_SCENE
            enough = named or (max(fits) >= Fit.HINTED and gap <= MOMENT)
            # Of a draw that was voided and made again, a loser means the second.
            score = sum(fits) + 2 * (record.fates == draw.fates) - 2 * draw.undone
            yield Pair(record.id, draw.id, score, gap, enough and not draw.undone, place)

    def echoes(self, harms: Iterable[Logged[Fact]]) -> Iterator[str]:
        """The harm that a GM wrote down, where the loser's own phone has it too."""
        facts = [one for one in harms if not one.void]
        retimed = {one.fact.harm for one in facts if isinstance(one.fact, HarmRetimed)}
        for one in facts:
            if one.by_gm and isinstance(one.fact, HarmSuffered) and one.event.id not in retimed:
                paper = self.outcomes.get(one.event.because[0]) if one.event.because else None
                others = self._agreeing(paper) if paper else ()
                if any(other.is_losers_own and one.fact.kind in other.fates for other in others):
                    yield one.event.id


def name_sides(sides: Sides, account: Account, winner: str | None, loser: str | None) -> None:
    for side, character in ((account.won_by, winner), (rival(account.won_by), loser)):
        if account.drawn and character:
            sides.setdefault((account.drawn, side), character)


def _best_known(parties: list[Party]) -> Party:
    return max(parties, key=lambda one: (bool(one.character), bool(one.name), one.ka is not None))


def _was_drawn(account: Account) -> bool:
    return account.drawn is not None and account.drawn.how == "drawn"


def _standing(account: Account, linked: set[str]) -> tuple[bool, bool, bool, int, str]:
    """Which of two twins the other is told under: the least."""
    by_gm = account.phone is None
    return by_gm, account.id not in linked, not account.is_losers_own, account.time, account.id
