"""Plays many histories: `python -m tests.simulation 0 10000` plays the seeds from 0 to 9,999."""

import argparse
import gc
import os
import sys
import traceback

from tests.simulation.day import Tally, live
from tests.simulation.node import stop_node

parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("end", type=int, help="one past the last seed")
options = parser.parse_args()

gc.set_threshold(100_000)  # A history makes many objects, and hardly any cycles.
tally, failed = Tally(), []
for seed in range(options.first, options.end):
    try:
        tally += live(seed).tally
    except Exception:  # noqa: BLE001 - A crash in the engine is a finding too.
        failed.append(seed)
        print(f"Seed {seed} failed:\n{traceback.format_exc(limit=-4)}", flush=True)
    if (seed + 1) % 100 == 0:
        print(f"Up to seed {seed}: {len(failed)} failed", flush=True)

for name, count in (*sorted(tally.faults.items()), *tally.routes.items(), *tally.totals.items()):
    print(f"{count:>12,}  {name}")
print(f"{tally.played.total():>12,}  commands accepted, of {len(tally.played)} kinds")
stop_node()  # A child's time is counted once it has ended.
spent = os.times()
python, node = spent.user + spent.system, spent.children_user + spent.children_system
print(f"{python + node:>12,.0f}  CPU-seconds: {python:,.0f} in Python, {node:,.0f} in Node")
print(
    f"{options.end - options.first - len(failed):,} passed, {len(failed):,} failed {failed or ''}"
)
sys.exit(bool(failed))
