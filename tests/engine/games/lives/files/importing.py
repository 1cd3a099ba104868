"""Previewing a file."""

from base64 import b64encode

from tests.support.table import Table


def plan(content, **more):
    file = b64encode(content if isinstance(content, bytes) else content.encode()).decode()
    return Table().gm.preview("import", file=file, **more)
