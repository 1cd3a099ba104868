"""Files that hold keys: their owner's alone, and never seen half written."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from webapp.store.location import Location

DRAFT = ".part"
SQLITE_HEADER = b"SQLite format 3\0"


def private_folder(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def is_a_servers_own(path: Path, location: Location) -> bool:
    """Whether writing there would ruin this server's certificates, or any server's database."""
    path, ours = path.resolve(), location.sqlite.resolve()
    # In lower case, since the disks of Windows and macOS ignore it.
    name = re.sub("-(wal|shm|journal|lock)$", "", path.name.lower())
    if (path.parent, name) == (ours.parent, ours.name.lower()):
        return True
    if name == location.sqlite.name and (database := path.with_name(name)).is_file():
        with database.open("rb") as file:
            return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
    return path.is_relative_to(location.certificates.resolve())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is whole and on disk."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=DRAFT)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
