"""A roster's rows and cells, from CSV or from cells pasted out of a spreadsheet, and back."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from webapp.engine.records.errors import Refusal

MOST_ROWS = 5_000
MOST_COLUMNS = 256
TITLE_ROWS = 50  # How far down the headings may be.
_SEPARATORS = "\t,;|"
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


class Layout:
    """A game's columns, each with the other headings that it goes by. A list may take several."""

    def __init__(
        self, columns: Mapping[str, Sequence[str]], required: Sequence[str], lists: Sequence[str]
    ) -> None:
        self._names, self._required, self._lists = tuple(columns), required, lists
        self._headings = {word: name for name in columns for word in (name.lower(), *columns[name])}

    def column_for(self, heading: str) -> str | None:
        """Headings such as "Skill 2", "skills:" and "Ka (10-18)" are understood too."""
        plain = unicodedata.normalize("NFKC", heading[:200]).lower()
        words = re.sub(r"\([^()]*\)|[\W_]", " ", plain).split()
        unnumbered = self._headings.get(" ".join(word for word in words if not word.isdigit()))
        return unnumbered if unnumbered in self._lists else self._headings.get(" ".join(words))

    def headings_in(self, cells: Iterable[str]) -> int:
        """How many of the required headings a row has."""
        filled = filter(None, islice(cells, MOST_COLUMNS))
        return len({*map(self.column_for, filled)} & {*self._required})

    def read_table(self, text: str) -> tuple[list[Row], list[str]]:
        """The rows under the headings, and warnings about columns that were ignored."""
        records = enumerate(self.cells_of(text), start=1)
        headings = next(c for _, c in records if self.headings_in(c) == len(self._required))
        columns = self._columns(headings)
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
            rows.append(Row(number, self._by_column(columns, cells)))
            unheaded.update(n for n, cell in enumerate(cells) if cell and not headings[n])
        unknown = (one for one, column in zip(headings, columns, strict=True) if one and not column)
        return rows, [
            *(f"The column {quoted(one)} is not known, and was ignored." for one in unknown),
            *(f"Column {n + 1} has no heading, and was ignored." for n in sorted(unheaded)),
        ]

    def cells_of(self, text: str) -> Iterator[list[str]]:
        separator, read = self._separator(text), 0
        try:
            for cells in _records(text, separator):
                read += 1
                # A spreadsheet may write a million rows of empty cells.
                yield [cell and _clean(cell) for cell in cells]
        except csv.Error as error:
            long = "field limit" in str(error)
            cause = "a cell that is far too long" if long else "a quotation mark out of place"
            raise Refusal(f"Row {read + 1} has {cause}.") from error

    def _separator(self, text: str) -> str:
        """The one under which a row near the top has the required headings."""
        nearest: list[str] = []
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                for cells in islice(_records(text[:200_000], separator, strict=False), TITLE_ROWS):
                    if self.headings_in(cells) == len(self._required):
                        return separator
                    nearest = max(nearest, cells, key=self.headings_in)
        if not text.strip():
            raise Refusal("The file is empty.")
        missing = [name for name in self._required if name not in map(self.column_for, nearest)]
        raise Refusal(
            f"The roster has no column headed {' or '.join(missing)}. It needs a row of headings "
            f"with {' and '.join(', '.join(self._required).rsplit(', ', 1))}."
        )

    def _columns(self, headings: list[str]) -> list[str | None]:
        if any(headings[MOST_COLUMNS:]):
            raise Refusal(f"A roster may have at most {MOST_COLUMNS} columns.")
        columns = [self.column_for(heading) if heading else None for heading in headings]
        for name in self._names:
            if name not in self._lists and columns.count(name) > 1:
                one, other, *_ = (h for h, c in zip(headings, columns, strict=True) if c == name)
                raise Refusal(
                    f"Both {quoted(one)} and {quoted(other)} could be the {name} column. "
                    "Rename one."
                )
        return columns

    def _by_column(self, columns: list[str | None], cells: list[str]) -> dict[str, str]:
        joined = dict.fromkeys(self._names, "")
        for column, cell in zip(columns, cells, strict=False):
            if column and cell:
                joined[column] = f"{joined[column]}\n{cell}".strip()
        return joined


def write_table(rows: Iterable[Sequence[str]]) -> str:
    """Every cell is quoted, or a spreadsheet that parts them by ";" could find a formula in one."""
    text = StringIO()
    safe = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(safe)
    return text.getvalue()


def quoted(value: str) -> str:
    return f"“{value}”" if len(value) <= 60 else f"“{value[:57]}…”"  # noqa: PLR2004


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    if separator == "\t":
        text = _PASTED_QUOTE.sub(_requoted, text)
    return csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _requoted(cell: re.Match[str]) -> str:
    return '"' + cell["bare"].replace('"', '""') + '"' if cell["bare"] else cell[0]


def _clean(cell: str) -> str:
    text = _UNSEEN.sub("", cell).replace("\u00a0", " ").strip()
    if text.startswith("'") and _FORMULA.match(text):
        return text[1:]
    kept_as_text = re.fullmatch(r'="([^"]*)"', text)
    return kept_as_text[1] if kept_as_text else text
