"""The `kastone` command. Bad input ends with one line on standard error, and exit code 2."""

import sys

import click

from webapp import __version__
from webapp.cli.odds import odds
from webapp.cli.roll import roll
from webapp.cli.serve import demo, serve
from webapp.engine.errors import Refusal


@click.group(commands=[demo, serve, odds, roll])
@click.version_option(__version__, prog_name="kastone")
def kastone() -> None:
    """An offline companion for the park game Nephilim Lives."""


def main() -> None:
    try:
        kastone(standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except (click.ClickException, Refusal) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo(f"kastone: {' '.join(message.split())}", err=True)
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
