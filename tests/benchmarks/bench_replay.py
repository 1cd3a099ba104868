"""Replaying 100,000 events against 10,000: from their lines, with every check, to a GM's view."""

import gc
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from time import process_time

from tests.benchmarks.afternoon import afternoon, campaign, crowd
from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import megabytes, scratch
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.show.view import view_for

FEW, MANY = 10_000, 100_000
# A short run catches the machine in one mood and a long one in many, so there are more short ones.
TURNS = [FEW, FEW, MANY, FEW, FEW] * 3


def measure():
    growths, workings = [], []
    with scratch() as folder:
        for shape in (crowd, campaign):
            log = folder / shape.__name__
            log.write_text("\n".join(shape(103)), "utf-8")
            runs = {FEW: [], MANY: []}
            for events in TURNS:
                runs[events].append(apart(log, events))
            few, many = ([*map(mean, zip(*runs[size], strict=True))] for size in (FEW, MANY))
            growths += [large / small for large, small in zip(many, few, strict=True)]
            workings.append(
                f"{log.name}: {many[0]:.1f} s / {few[0]:.2f}, {many[1]:.0f} MB / {few[1]:.1f}"
            )
    yield Figure("replay_growth", max(growths), "; ".join(workings), most=12)


def apart(log, events):
    """In a process of its own, since peak memory never falls."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(replay, log, events, afternoon().gm).result()


def replay(log, events, gm):
    """CPU seconds, and the megabytes that the process grew by at its peak."""

    def view(lines):
        game = game_founded_in(lines)
        game.receive(lines, stored_before=True)  # As a host reads its own store, with no quotas.
        assert len(game.log.events) == len(lines)
        view_for(game, game.seat_of(gm))

    def first(count):
        with log.open(encoding="utf-8") as file:
            return [next(file).rstrip("\n") for _ in range(count)]

    view(first(100))  # What is done only once belongs to neither figure.
    gc.collect()
    size, start = megabytes("VmRSS"), process_time()
    view(first(events))
    return process_time() - start, megabytes("VmHWM") - size
