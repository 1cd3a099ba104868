"""Plays many afternoons: `python -m tests.muddle 0 10000` plays the seeds from 0 to 9,999."""

import argparse
import traceback
from collections import Counter

from tests.muddle.judge import judge

parser = argparse.ArgumentParser(prog="python -m tests.muddle", description=__doc__)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("end", type=int, help="one past the last seed")
options = parser.parse_args()

tally, failed = Counter(), Counter()
for seed in range(options.first, options.end):
    try:
        tally += (own := judge(seed))
        tally["afternoons with more than five questions"] += own["questions"] > 5
    except Exception as error:  # noqa: BLE001 - A crash in the engine is a finding too.
        where = traceback.extract_tb(error.__traceback__)[-1].name
        failed[where] += 1
        print(f"Seed {seed}, in {where}: {error!r:.200}", flush=True)

for name, count in (*tally.items(), *((f"failed in {name}", n) for name, n in failed.items())):
    print(f"{count:>10,}  {name}")
raise SystemExit(bool(failed))
