import shutil
from pathlib import Path
from textwrap import dedent, indent

import pytest

SPANISH = Path(__file__).parents[2] / "examples" / "spanish"


@pytest.fixture
def spanish(tmp_path):
    """A copy of a small language, which compiles much faster than a built-in one."""
    return Path(shutil.copytree(SPANISH, tmp_path / "es"))


@pytest.fixture
def add_rules(spanish):
    def add(rules, stage="dates"):
        path = spanish / "grammar" / "es" / f"{stage}.yaml"
        text = path.read_text(encoding="utf-8")
        path.write_text(text + indent(dedent(rules).lstrip("\n"), "  "), encoding="utf-8")
        return text.count("\n")

    return add


@pytest.fixture
def check(command, spanish):
    return lambda: command("check", "--grammar", spanish, "--lang", "es")
