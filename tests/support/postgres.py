"""A throwaway PostgreSQL on loopback. scripts/find-tools installs the programs."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.server import free_port


def programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    assert initdb, "These tests need PostgreSQL. Run scripts/find-tools."
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, durable=False):
        self._fsync = "on" if durable else "off"

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="kastone-postgres-")
        self.port = free_port()
        self._numbers = count()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=kastone", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={settings}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        """A schema of its own, which is as good as a database and far quicker to make."""
        url, schema = f"postgresql://kastone@127.0.0.1:{self.port}/postgres", next(self._numbers)
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA test_{schema}")
        return f"{url}?options=-csearch_path%3Dtest_{schema}"

    def database_in(self, encoding):
        server, name = f"postgresql://kastone@127.0.0.1:{self.port}", f"db_{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            made = f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0"
            connection.execute(made)
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, f"--pgdata={self.folder}", *arguments]
        result = subprocess.run(
            command, user=self._user, cwd=self.folder, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stdout + result.stderr
