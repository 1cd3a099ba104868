"""`--thorough` adds the long runs that docs/testing.md reports."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="add the runs too long for CI")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: runs only with --thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


@pytest.fixture
def thorough(request):
    return request.config.getoption("thorough")
