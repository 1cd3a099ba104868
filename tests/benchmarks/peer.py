"""PouchDB's server, installed on first use."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

PEER = Path(__file__).with_name("pouchdb")


@contextmanager
def pouchdb_server(folder):
    """Gives its port. `/page` is a page with PouchDB in it."""
    if not (PEER / "node_modules").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(install, cwd=PEER, check=True)
    folder.mkdir()
    with subprocess.Popen(["node", "server.js", folder], cwd=PEER, stdout=subprocess.PIPE) as node:
        try:
            yield int(node.stdout.readline())
        finally:
            node.terminate()
