"""The `kastone` command in this process, which is far quicker than starting one."""

import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from unittest.mock import patch

from webapp.cli.main import main


def invoke(*arguments):
    """The exit code, standard output and standard error."""
    said, errors = StringIO(), StringIO()
    with (
        patch.object(sys, "argv", ["kastone", *map(str, arguments)]),
        redirect_stdout(said),
        redirect_stderr(errors),
    ):
        try:
            main()
        except SystemExit as ended:
            return ended.code or 0, said.getvalue(), errors.getvalue()


def run(*arguments):
    """The JSON of a command that succeeds."""
    code, said, errors = invoke(*arguments, "--json")
    assert code == 0, errors
    return json.loads(said)


def refusal(*arguments):
    """The one line with which a command is refused."""
    code, said, errors = invoke(*arguments)
    assert (code, said) == (2, "")
    (line,) = errors.splitlines()
    return line


def place(location):
    """The flags that name a Location."""
    database = ("--database", location.postgres) if location.postgres else ()
    return ("--data", location.folder, *database)
