"""The manual's commands, run as they are written."""

import json
import os
import re
import shlex
import shutil

import click
import pytest

from tests.docs.manual import PAGES, blocks, code_spans, shell_lines, text_of
from tests.support import working_tree
from tests.support.command import invoke
from tests.support.forked import ForkedServer
from tests.support.server import Server
from webapp.cli.main import kastone
from webapp.scenarios.workbook import write_workbook

DOCS = working_tree.ROOT / "docs"


def calls(lines):
    """The arguments of each `kastone` command among these lines."""
    found = (re.search(r"(?:^|bin/)kastone (.+)", line) for line in lines)
    return [shlex.split(match[1], comments=True) for match in found if match]


def every_command(group=kastone, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from every_command(command, (*path, name))


def options_of(command):
    return {name for one in command.params for name in (*one.opts, *one.secondary_opts)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_and_option_that_is_named_exists(page):
    commands = dict(every_command())
    for words in calls([*shell_lines(page), *code_spans(page)]):
        if not words[0].startswith(("-", "<")):
            command = commands.get(tuple(words[:2])) or commands[words[0],]
            named = set(re.findall(r"--[\w-]+", " ".join(words)))
            assert named - {"--help"} <= options_of(command), words


def test_each_command_and_option_is_in_the_reference():
    reference = text_of(DOCS / "cli.md")
    for path, command in every_command():
        assert f"kastone {' '.join(path)}" in reference
        for option in command.params:
            if isinstance(option, click.Option) and not option.hidden:
                spellings = (*option.opts, *option.secondary_opts)
                assert any(name in reference for name in spellings), (path, option.opts)


def test_the_examples_run_in_the_order_of_their_pages(tmp_path, monkeypatch):
    """But for `serve`, whose examples need a network or a certificate. See tests/cli."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KASTONE_DATA", str(tmp_path / "data"))
    ForkedServer(tmp_path / "data").start().stop()
    (roster,) = blocks(DOCS / "files.md", "csv")
    (tmp_path / "cast.csv").write_text(roster)
    (tmp_path / "cast.xlsx").write_bytes(write_workbook(roster))
    shutil.copy(working_tree.ROOT / "webapp/scenarios/gardeners_name.toml", "garden.toml")

    examples = calls(line for page in PAGES for line in shell_lines(page))
    assert len(examples) > 20
    for place, (command, *flags) in enumerate(examples):
        if command == "demo":
            with ForkedServer(tmp_path / f"demo-{place}", command, *flags) as demo:
                assert demo.view(demo.gm)["seat"]["role"] == "gm"
        elif command != "serve":
            code, said, errors = invoke(command, *flags)
            assert (code, bool(said)) == (0, True), (command, flags, errors)


def test_the_readmes_demo_answers_the_apis_first_example(tmp_path):
    script = shlex.split(shell_lines(PAGES[0])[0], comments=True)
    assert script == ["scripts/demo"]
    (curl,) = (line for line in shell_lines(DOCS / "api.md") if line.startswith("curl"))

    with Server(tmp_path, "--ruleset=lives", program=working_tree.ROOT / script[0]) as demo:
        variables = {**os.environ, "PHIL": demo.players["Phil"], "no_proxy": "*"}
        said = working_tree.run("sh", "-c", curl.replace(":8420", f":{demo.port}"), env=variables)
    (event,) = json.loads(said)["events"]
    assert "challenge.drawn" in str(event)
