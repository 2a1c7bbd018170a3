import os
import subprocess
from pathlib import Path

import pytest

import veer


@pytest.fixture
def examples():
    return Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture
def program():
    """Runs the veer program, and gives what it prints."""

    def run(*arguments):
        # It has its own copy of the sanitizers' runtime.
        environment = os.environ | {"LD_PRELOAD": ""}
        return subprocess.check_output([os.environ["VEER"], *arguments], text=True, env=environment)

    return run


@pytest.fixture
def walled():
    """A wall from the top, with a way round below it."""
    grid = veer.Grid(20, 10)
    grid[:7, 10] = veer.LETHAL
    return grid


@pytest.fixture(autouse=True)
def forget_custom_planners():
    yield
    veer._custom.REGISTERED.clear()
