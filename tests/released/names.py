"""Describes every public name in `webapp`, for a release to keep and later ones to be held to."""

import ast
import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import webapp


def public_names():
    root = Path(webapp.__file__).parent
    found = {}
    for path in sorted(root.rglob("*.py")):
        if not {"migrations", "released", "retired"} & set(path.relative_to(root).parts):
            parts = path.relative_to(root.parent).with_suffix("").parts
            module = ".".join(parts).removesuffix(".__init__")
            found[module] = dict(_names_in(import_module(module), ast.parse(path.read_bytes())))
    return found


def _names_in(module, tree):
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("webapp"):
            for one in node.names:
                if not inspect.ismodule(getattr(module, one.asname or one.name)):
                    yield one.asname or one.name, {"from": [node.module, one.name]}
        for name in _defined_by(node):
            if not name.startswith("_"):
                yield name, describe(getattr(module, name))


def _defined_by(node):
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
    inner = (one for target in filter(None, targets) for one in ast.walk(target))
    return [one.id for one in inner if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)]


def describe(thing):
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        return {"takes": parameters(thing)}
    if not (inspect.isclass(thing) and thing.__module__.startswith("webapp")):
        return {"value": thing} if type(thing) in (int, float, bool) else {}
    ours = [base for base in thing.__mro__ if base.__module__.startswith("webapp")]
    members = sorted({name for base in ours for name in vars(base) if not name.startswith("_")})
    fields = (
        {one.name for one in dataclasses.fields(thing)} if dataclasses.is_dataclass(thing) else ()
    )
    return {
        **describe(thing.__init__),
        **({"type": thing.type} if isinstance(getattr(thing, "type", None), str) else {}),
        "members": {name: describe(getattr(thing, name)) for name in members if name not in fields},
    }


def parameters(function):
    """Each as its name, its kind, and whether it must be given."""
    return [
        [one.name, one.kind.name, one.default is one.empty and not one.kind.name.startswith("VAR")]
        for one in inspect.signature(function).parameters.values()
    ]
