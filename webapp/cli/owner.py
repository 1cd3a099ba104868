"""`kastone owner`: the link that lets a device add, archive and delete games."""

from pathlib import Path

import click

from webapp.cli.output import json_option, print_json
from webapp.cli.place import opened, place_options
from webapp.engine.log.keys import invitation_code
from webapp.store import settings
from webapp.store.location import Location


def owner_link(url: str, secret: str) -> str:
    return f"{url}/#owner={invitation_code(secret)}"


@click.command()
@click.option("--replace", is_flag=True, help="Make a new link. The old one stops working at once.")
@place_options
@json_option
def owner(replace: bool, data: Path, database: str | None, as_json: bool) -> None:
    """Print the owner's link again, or replace it."""
    with opened(Location(data, database)) as store:
        kept = None if replace else settings.setting(store, "owner")
        secret = kept or settings.replace_owner_key(store)
        url = settings.setting(store, "address")
    link, code = url and owner_link(url, secret), invitation_code(secret)
    if as_json:
        print_json({"owner": link, "code": code})
    else:
        click.echo(link or code)
