"""The odds of a pool as icepool works them out, sharing no code with the engine."""

import icepool

DEPTH = 13  # The shallowest at which 18 dice are cut short less than once in 10**9.


def icepool_odds(dice, difficulty, *, chain=True, cancel=True):
    def worth(one, six):
        return icepool.Die([one, *(int(face >= difficulty) for face in range(2, 6)), six])

    bonus = worth(-cancel, 1)
    for _ in range(DEPTH - 1 if chain else 0):
        bonus = worth(-cancel, 1 + bonus)
    total = (dice @ worth(-1, 1 + bonus)).clip(min_outcome=0)
    return {outcome: ways / total.denominator() for outcome, ways in total.items()}
