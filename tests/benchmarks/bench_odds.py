"""The whole distribution of 18 dice, against icepool's. Nothing is kept between runs."""

from statistics import median
from time import perf_counter

from tests.benchmarks.figure import Figure
from tests.engine.games.pool.oracle import icepool_odds
from webapp.engine.games.pool.dice_pools.odds import odds_of
from webapp.engine.games.pool.settings import Settings

DICE = 18
RUNS = 15


def seconds(work):
    """For all five difficulties."""
    start = perf_counter()
    for difficulty in range(2, 7):
        work(DICE, difficulty)
    return perf_counter() - start


def measure():
    settings = Settings()
    runs = [
        (seconds(lambda *pool: odds_of(*pool, settings)), seconds(icepool_odds))
        for _ in range(RUNS)
    ]
    ours, theirs = (median(times) / 5 * 1000 for times in zip(*runs, strict=True))
    working = f"icepool {theirs:.1f} ms / Kastone {ours:.2f} ms for {DICE} dice, medians of {RUNS}"
    yield Figure("odds_vs_icepool", theirs / ours, working, least=10)
    yield Figure("pool_odds_speedup", theirs / ours, "the same, under its earlier key")
