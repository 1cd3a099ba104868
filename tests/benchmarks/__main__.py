"""Runs each `bench_<name>.py` here. Its `measure()` yields `Figure`s."""

import json
from importlib import import_module
from pathlib import Path

import click

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--json", "as_json", is_flag=True, help="End with one JSON object of all figures.")
def bench(names, as_json):
    """Measure Kastone against its floors and peers."""
    figures, broken = {}, []
    for name in names or NAMES:
        for figure in import_module(f"tests.benchmarks.bench_{name}").measure():
            figures[figure.key] = round(figure.value, 3)
            if figure.promised and not figure.met:
                broken.append(figure.key)
            verdict = f"{figure.target} {'met' if figure.met else 'MISSED'}" * bool(figure.target)
            click.echo(f"{figure.key:26} {figure.value:8.2f}  {verdict:14} {figure.working}")
    if as_json:
        click.echo(json.dumps(figures))
    if broken:
        raise click.ClickException(f"A promise was broken: {', '.join(broken)}")


bench(prog_name="scripts/bench")
