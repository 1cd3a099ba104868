"""What each release wrote, as tests/fixtures/write.py kept it."""

import gzip
import json
from pathlib import Path

import pytest

RELEASES = sorted(
    path.parent for path in Path(__file__).parents[1].glob("fixtures/*/contents.json")
)
assert RELEASES
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def contents_of(release):
    return json.loads((release / "contents.json").read_text())


def phones_storage(release):
    """As Playwright saves an origin's."""
    return json.loads(gzip.decompress((release / "phone.json.gz").read_bytes()))


def unpack_database(release, folder):
    folder.mkdir()
    (folder / "kastone.sqlite").write_bytes(gzip.decompress((release / "database.gz").read_bytes()))
    return folder
