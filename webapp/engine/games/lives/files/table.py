"""A roster's rows and cells, from CSV or from cells pasted out of a spreadsheet, and back."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from webapp.engine.games.lives.lore import folded
from webapp.engine.records.errors import Refusal

MOST_ROWS = 5_000
MOST_COLUMNS = 256
TITLE_ROWS = 50  # How far down the headings may be.
REQUIRED = ("Name", "Ka", "Element")
LISTS = ("Eras", "Skills", "Spells", "Equipment", "Secrets", "Goals")
# Each column, and the other headings that it goes by.
COLUMNS = {
    "Name": ("character", "character name"),
    "Ka": (),
    "Element": ("dominant element",),
    "Metamorphosis": (),
    "Tribe": ("arcanum", "arcana"),
    "Colour": ("color", "stone colour", "stone color"),
    "Stasis": ("stasis object",),
    "Eras": ("era", "past life", "past lives"),
    "Skills": ("skill",),
    "Discipline": (),
    "Spells": ("spell",),
    "Equipment": ("item", "items"),
    "Secrets": ("secret",),
    "Goals": ("goal",),
    "NPC": (),
    "Human": (),
    "Notes": ("gm notes",),
}
_HEADINGS = {word: name for name, others in COLUMNS.items() for word in (name.lower(), *others)}
_SEPARATORS = "\t,;|"
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# Some spreadsheets paste a cell that starts with a quotation mark just as it is. A properly quoted
# cell is matched first, so that no line inside it is taken for one of those.
_PASTED_QUOTE = re.compile(
    r'(?<![^\t\n])(?:"[^"]*+(?:""[^"]*+)*"(?![^\t\n])|(?P<bare>"[^"\t\n]*"[^"\t\n][^\t\n]*))'
)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\u00ad]")
# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class Row:
    number: int  # As a spreadsheet counts it.
    cells: dict[str, str]


def column_for(heading: str) -> str | None:
    """Headings such as "Skill 2", "skills:" and "Ka (10-18)" are understood too."""
    words = re.sub(r"\([^()]*\)|[\W_]", " ", folded(heading[:200])).split()
    unnumbered = _HEADINGS.get(" ".join(word for word in words if not word.isdigit()))
    return unnumbered if unnumbered in LISTS else _HEADINGS.get(" ".join(words))


def headings_in(cells: Iterable[str]) -> int:
    """How many of the required headings a row has."""
    return len({*map(column_for, islice(cells, MOST_COLUMNS))} & {*REQUIRED})


def read_table(text: str) -> tuple[list[Row], list[str]]:
    """The rows under the headings, and warnings about columns that were ignored."""
    records = enumerate(cells_of(text), start=1)
    headings = next(cells for _, cells in records if headings_in(cells) == len(REQUIRED))
    columns = _columns(headings)
    rows: list[Row] = []
    unheaded: set[int] = set()
    for number, cells in records:
        if not any(cells) or cells == headings:
            continue
        if any(cells[len(headings) :]):
            raise Refusal(
                f"Row {number} has more cells than there are headings, from "
                f"{quoted(next(filter(None, cells[len(headings) :])))} on. "
                "Put quotation marks around a list."
            )
        if len(rows) == MOST_ROWS:
            raise Refusal(f"A roster may have at most {MOST_ROWS:,} rows.")
        rows.append(Row(number, _by_column(columns, cells)))
        unheaded.update(n for n, cell in enumerate(cells) if cell and not headings[n])
    unknown = (one for one, column in zip(headings, columns, strict=True) if one and not column)
    return rows, [
        *(f"The column {quoted(heading)} is not known, and was ignored." for heading in unknown),
        *(f"Column {n + 1} has no heading, and was ignored." for n in sorted(unheaded)),
    ]


def cells_of(text: str) -> Iterator[list[str]]:
    separator, read = _separator(text), 0
    try:
        for cells in _records(text, separator):
            read += 1
            # A spreadsheet may write a million rows of empty cells.
            yield [cell and _clean(cell) for cell in cells]
    except csv.Error as error:
        long = "field limit" in str(error)
        cause = "a cell that is far too long" if long else "a quotation mark out of place"
        raise Refusal(f"Row {read + 1} has {cause}.") from error


def write_table(rows: Iterable[Sequence[str]]) -> str:
    def cell(text: str) -> str:
        safe = f"'{text}" if _FORMULA.match(text) else text
        return '"' + safe.replace('"', '""') + '"' if safe else ""

    return "".join(",".join(map(cell, row)) + "\r\n" for row in rows)


def quoted(value: str) -> str:
    return f"“{value}”" if len(value) <= 60 else f"“{value[:57]}…”"  # noqa: PLR2004


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    if separator == "\t":
        text = _PASTED_QUOTE.sub(_requoted, text)
    lines = (line[0] for line in _LINE.finditer(text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _requoted(cell: re.Match[str]) -> str:
    return '"' + cell["bare"].replace('"', '""') + '"' if cell["bare"] else cell[0]


def _separator(text: str) -> str:
    """The one under which a row near the top has the required headings."""
    nearest: list[str] = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            for cells in islice(_records(text[:200_000], separator, strict=False), TITLE_ROWS):
                if headings_in(cells) == len(REQUIRED):
                    return separator
                nearest = max(nearest, cells, key=headings_in)
    if not text.strip():
        raise Refusal("The file is empty.")
    missing = [name for name in REQUIRED if name not in map(column_for, nearest)]
    raise Refusal(
        f"The roster has no column headed {' or '.join(missing)}. "
        "It needs a row of headings with Name, Ka and Element."
    )


def _columns(headings: list[str]) -> list[str | None]:
    if any(headings[MOST_COLUMNS:]):
        raise Refusal(f"A roster may have at most {MOST_COLUMNS} columns.")
    columns = [column_for(heading) if heading else None for heading in headings]
    for name in COLUMNS:
        if name not in LISTS and columns.count(name) > 1:
            both = [
                quoted(h) for h, column in zip(headings, columns, strict=True) if column == name
            ]
            raise Refusal(f"Both {both[0]} and {both[1]} could be the {name} column. Rename one.")
    return columns


def _by_column(columns: list[str | None], cells: list[str]) -> dict[str, str]:
    joined = dict.fromkeys(COLUMNS, "")
    for column, cell in zip(columns, cells, strict=False):
        if column and cell:
            joined[column] = f"{joined[column]}\n{cell}".strip()
    return joined


def _clean(cell: str) -> str:
    text = _UNSEEN.sub("", cell).replace("\u00a0", " ").strip()
    if text.startswith("'") and _FORMULA.match(text):
        return text[1:]
    kept_as_text = re.fullmatch(r'="([^"]*)"', text)
    return kept_as_text[1] if kept_as_text else text
