"""Runs inside Pyodide at build time, and turns sources into zips of bytecode."""

import marshal
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Flags that say "there is no source to check against", then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
SOURCE = Path("/source")


def standard_library() -> bytes:
    with ZipFile("/runtime/python_stdlib.zip") as library:
        return _zipped((name, library.read(name)) for name in library.namelist())


def rules() -> bytes:
    patterns = ("webapp/__init__.py", "webapp/engine/**/*.py", "marshmallow/*.py")
    paths = sorted(path for pattern in patterns for path in SOURCE.glob(pattern))
    return _zipped((str(path.relative_to(SOURCE)), path.read_bytes()) for path in paths)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files:
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True)
                archive.writestr(ZipInfo(f"{name}c"), HEADER + marshal.dumps(code), ZIP_DEFLATED)
            else:
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
