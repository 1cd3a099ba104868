"""Plays many histories: `python -m tests.simulation 0 10000` plays the seeds from 0 to 9,999."""

import argparse
import gc
import sys
import time
import traceback

from tests.simulation.day import Tally, live

parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("end", type=int, help="one past the last seed")
options = parser.parse_args()

gc.set_threshold(100_000)  # A history makes many objects, and hardly any cycles.
tally, failed = Tally(), []
for seed in range(options.first, options.end):
    try:
        tally += live(seed)
    except Exception:  # noqa: BLE001 - A crash in the engine is a finding too.
        failed.append(seed)
        print(f"Seed {seed} failed:\n{traceback.format_exc(limit=-4)}", flush=True)
    if (seed + 1) % 100 == 0:
        print(f"Up to seed {seed}: {len(failed)} failed, {time.process_time():.0f} s", flush=True)

for name, count in (*sorted(tally.faults.items()), *tally.totals.items()):
    print(f"{count:>12,}  {name}")
print(f"{tally.played.total():>12,}  commands accepted, of {len(tally.played)} kinds")
print(
    f"{options.end - options.first - len(failed):,} passed, {len(failed):,} failed {failed or ''}"
)
sys.exit(bool(failed))
