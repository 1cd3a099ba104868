"""A short cut for loading records from data that is plainly right, as nearly all is.

A reader is several times quicker than a schema, but it never refuses and never explains. At the
first doubt it gives up, and the record's schema has the last word.
"""

import dataclasses
from collections.abc import Callable
from functools import cache, lru_cache
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin, get_type_hints

from webapp.engine.records.kinds import LONGEST_NAME, Hex, Many, SomeOf, Text

Reader = Callable[[Any], Any]


class Doubt(Exception):
    pass


@cache
def reader_for(record: type, lenient: bool, partly: bool = False) -> Reader:
    """Takes the same arguments as `records.schema_for`, and accepts no more than that schema."""
    hints = get_type_hints(record, include_extras=True)
    fields = dataclasses.fields(record)
    members = {one.name: _reader(hints[one.name], lenient) for one in fields}
    by_position = not (partly or any(one.kw_only for one in fields))
    names, readers = members.keys(), members.values()

    def read(data: Any) -> Any:
        if type(data) is not dict:
            raise Doubt
        try:
            if by_position and data.keys() == names:
                return record(*map(call, readers, map(data.get, names)))
            values = {name: member(data[name]) for name, member in members.items() if name in data}
            if len(values) < len(data) and not lenient:
                raise Doubt
            return values if partly else record(**values)
        except (TypeError, KeyError) as error:  # A missing field, or a word that is not one.
            raise Doubt from error

    return read


def _reader(hint: Any, lenient: bool) -> Reader:  # noqa: PLR0911
    hint, mark = get_args(hint)[:2] if get_origin(hint) is Annotated else (hint, None)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = (_reader(one, lenient) for one in arguments if one is not NoneType)
        return lambda value: None if value is None else inner(value)
    if origin is tuple:
        return _tuple_reader(_reader(arguments[0], lenient), mark)
    if isinstance(mark, SomeOf):
        return reader_for(mark.record, lenient, True)
    if mark is not None:
        return _mark_reader(mark)
    if origin is Literal:
        return {word: word for word in arguments}.__getitem__
    if origin is dict:
        return _dict_reader(None if arguments[1] is Any else _reader(arguments[1], lenient))
    if hasattr(origin or hint, "__dataclass_fields__"):
        return reader_for(origin or hint, lenient)
    return lambda value: value if type(value) is hint else _doubt()


@cache
def _mark_reader(mark: Any) -> Reader:
    fits = mark.fits

    def read(value: Any) -> Any:
        return value if fits(value) else _doubt()

    # An id or a name that keeps coming up is checked once, and its events share one copy of it.
    recurs = isinstance(mark, Hex) or (isinstance(mark, Text) and mark.most <= LONGEST_NAME)
    return lru_cache(4_096)(read) if recurs else read


def _tuple_reader(item: Reader, many: Many | None) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not list or (many and len(value) > many.most):
            raise Doubt
        return tuple(map(item, value)) if value else ()

    return read


def _dict_reader(item: Reader | None) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not dict:
            raise Doubt
        return {key: item(inner) for key, inner in value.items()} if item else dict(value)

    return read


def _doubt() -> NoReturn:
    raise Doubt
