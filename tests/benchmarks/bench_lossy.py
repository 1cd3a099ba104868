"""What missed frames cost. The app's own loop is fed to its own collector, from a random place."""

import json
import subprocess
from pathlib import Path

from tests.benchmarks.figure import Figure

ROOT = Path(__file__).parents[2]
PARTS, PERCENT_MISSED, SCANS = 20, 30, 1000


def measure():
    bundle = ["npx", "--no", "--", "rolldown", "tests/pocket/lossy-scan.ts", "--platform", "node"]
    script = subprocess.check_output(bundle, cwd=ROOT)
    node = ["node", "--input-type=module", "-", *map(str, (PARTS, PERCENT_MISSED, SCANS))]
    shown = json.loads(subprocess.check_output(node, input=script, cwd=ROOT))
    least = shown["parts"] / (1 - PERCENT_MISSED / 100)
    working = (
        f"{shown['coded']:.1f} frames over {least:.1f}; {shown['parts']} parts and "
        f"{shown['spares']} spares; {shown['plain']:.1f} with no spares"
    )
    yield Figure("lossy_scan_vs_limit", shown["coded"] / least, working, most=1.1)
