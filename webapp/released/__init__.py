"""Keeps each released name importable from its old path. `moves.toml` says where it is now."""

import sys
import tomllib
import warnings
from collections.abc import Sequence
from functools import cache
from importlib import import_module, resources
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_PREFIX = "webapp."
_TABLE = tomllib.loads(resources.files(__name__).joinpath("moves.toml").read_text("utf-8"))
_HOMES: dict[str, list[str]] = _TABLE["modules"]
_RENAMED: dict[str, str] = _TABLE["names"]


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    """Finds each module of the table, whether or not a file still has its name."""

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        if not name.startswith(_PREFIX) or name.removeprefix(_PREFIX) not in _HOMES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # A folder with nothing but old bytecode is none.
            spec = ModuleSpec(name, None, is_package=True)
        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, file_loader: Any) -> None:
        self._file_loader = file_loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file_loader, name)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self._file_loader:
            self._file_loader.exec_module(module)


class _OldModule(ModuleType):
    """Reads and writes each name that has left it where that name is now."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [one for one in dir(self) if not one.startswith("_")]
        if not (place := self._place_of(name)):
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        message = f"{self.__name__}.{name} is now {place[0].__name__}.{place[1]}."
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        return getattr(*place)

    def __setattr__(self, name: str, value: object) -> None:
        ModuleType.__setattr__(*(self._place_of(name) or (self, name)), value)

    def __delattr__(self, name: str) -> None:
        ModuleType.__delattr__(*(self._place_of(name) or (self, name)))

    def __dir__(self) -> list[str]:
        homes = [old := self.__name__.removeprefix(_PREFIX), *_HOMES[old]]
        kept = (name for home in homes for name in vars(import_module(_PREFIX + home)))
        renamed = (path.rpartition(".") for path in _RENAMED)
        return sorted({*kept, *(name for home, _, name in renamed if home in homes)})

    def _place_of(self, name: str) -> tuple[ModuleType, str] | None:
        old, folder = self.__name__.removeprefix(_PREFIX), vars(self).get("__path__", [])
        if name.startswith("_") or name in vars(self):
            return None
        # Python asks a package for a name before it looks for a module of that name.
        if f"{old}.{name}" in _HOMES or PathFinder.find_spec(f"{self.__name__}.{name}", folder):
            return None
        return _look_up(old, name)


@cache  # `mock.patch` deletes a name before it puts it back.
def _look_up(old: str, name: str) -> tuple[ModuleType, str] | None:
    for guess in (f"{home}.{name}" for home in (old, *_HOMES[old])):
        home, _, new_name = _RENAMED.get(guess, guess).rpartition(".")
        if new_name in vars(module := import_module(_PREFIX + home)):
            return module, new_name
    return None
