"""Keeps each released name importable from its old path. `moves.toml` says where it is now."""

import sys
import tomllib
import warnings
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

_PREFIX = "webapp."
_TABLE = tomllib.loads(Path(__file__).with_name("moves.toml").read_text("utf-8"))
_HOMES: dict[str, list[str]] = _TABLE["modules"]
_RENAMED: dict[str, str] = _TABLE["names"]


def keep_old_paths() -> None:
    sys.meta_path.insert(0, _OldPaths())


class _OldPaths:
    """Imports a module that is in the table, whether or not a file still has its name."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        if not name.startswith(_PREFIX) or name.removeprefix(_PREFIX) not in _HOMES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # A folder with nothing but old bytecode is none.
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        spec.loader = _Surviving(name, spec.origin)
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix(_PREFIX)
        names = _names_of(old)
        vars(module).update(
            __getattr__=partial(_moved, old), __all__=names, __dir__=lambda: [*names]
        )


class _Surviving(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_moved, self.name.removeprefix(_PREFIX))


def _names_of(old: str) -> list[str]:
    renamed = (path.rpartition(".") for path in _RENAMED)
    kept = (name for home in _HOMES[old] for name in vars(import_module(_PREFIX + home)))
    names = (*(name for module, _, name in renamed if module == old), *kept)
    return sorted({name for name in names if not name.startswith("_")})


def _moved(old: str, name: str) -> Any:
    guesses = [f"{home}.{name}" for home in (old, *_HOMES[old])]
    paths = [_RENAMED.get(path, path) for path in guesses]
    # Python asks a package for a name before it looks for a module of that name.
    for path in () if name.startswith("_") or _has_module(old, name) else paths:
        home, _, new_name = path.rpartition(".")
        if new_name in (there := vars(import_module(_PREFIX + home))):
            message = f"{_PREFIX}{old}.{name} is now {_PREFIX}{path}."
            warnings.warn(message, DeprecationWarning, stacklevel=2)
            return there[new_name]
    raise AttributeError(f"module {_PREFIX + old!r} has no attribute {name!r}")


def _has_module(old: str, name: str) -> bool:
    inner, folder = f"{old}.{name}", vars(sys.modules[_PREFIX + old]).get("__path__", [])
    return inner in _HOMES or PathFinder.find_spec(_PREFIX + inner, folder) is not None
