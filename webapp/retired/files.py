"""What read files before a host had to hand in `encoding_of`, and before `Layout`."""

from collections.abc import Callable

from webapp import letters
from webapp.engine.files.decoding import text_of
from webapp.engine.games.lives.files.importing import Import, ImportPlan, preview_import
from webapp.engine.games.lives.files.roster import ROSTER
from webapp.engine.games.lives.survey import Survey
from webapp.engine.hosts import worker
from webapp.engine.play.cipher import Cipher

cells_of = ROSTER.cells_of
column_for = ROSTER.column_for
headings_in = ROSTER.headings_in
read_table = ROSTER.read_table


def decode(content: bytes) -> tuple[str, tuple[str, ...]]:
    return text_of(content, letters.encoding_of)


guess_letters = decode


def plan_import(world: Survey, command: Import) -> ImportPlan:
    return preview_import(world, command, letters.encoding_of)


class Worker(worker.Worker):
    def __init__(self, below: Callable[[int], int], cipher: Cipher | None = None) -> None:
        super().__init__(below, cipher, letters.encoding_of)
