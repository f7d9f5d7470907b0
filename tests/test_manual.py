"""Runs the manual as a reader would. FSTTIMEX_BIN names another installation's scripts."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from fsttimex import Tagger
from fsttimex.cli.main import COMMANDS
from fsttimex.engine.signals import Signal
from fsttimex.grammar.syntax.formulas import usage
from fsttimex.temporal.operators import CONSTANTS, OPERATORS

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def pages_with(kind):
    return [name for name, page in PAGES.items() if f"```{kind}\n" in page]


def shown_as(expected):
    """`...` stands for anything, and a built-in rule may move within its file."""
    pattern = re.escape(expected).replace(re.escape("...\n"), ".*").replace(re.escape("..."), ".*")
    return re.compile(re.sub(r"yaml:\d+\\\)", r"yaml:\\d+\\)", pattern), re.DOTALL)


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_the_page_shows(page, tmp_path, write):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    scripts = os.environ.get("FSTTIMEX_BIN") or sysconfig.get_path("scripts")
    environment = {**os.environ, "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}"}
    for kind, file, content in BLOCK.findall(PAGES[page]):
        if file:
            write(file, content)
        for step in re.split(r"^\$ ", content, flags=re.MULTILINE)[1:] if kind == "console" else ():
            line, expected = step.split("\n", 1)
            installed = line.rpartition(".venv/bin/")[2]
            printed = subprocess.run(
                installed,
                shell=True,
                cwd=tmp_path,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            ).stdout
            assert shown_as(expected).fullmatch(printed), f"$ {line}\n{printed}"


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_gives_what_the_page_shows(page):
    session = "\n".join(code for kind, _, code in BLOCK.findall(PAGES[page]) if kind == "pycon")
    test = doctest.DocTestParser().get_doctest(session, {}, page, page, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_the_table_of_values_is_true():
    table = PAGES["formats.md"].partition("| Kind | Example | Value |\n|---|---|---|\n")[2]
    for row in table.partition("\n\n")[0].splitlines():
        _, _, examples, values, _ = row.split("|")
        for words, value in zip(examples.split(";"), re.findall("`(.*?)`", values), strict=False):
            assert [t.value for t in Tagger("en").annotate(words, "2019-03-14")] == [value]


def test_the_reference_has_every_operator_constant_and_signal():
    wanted = [f"| `{usage(name)}` | {function.__doc__} |" for name, function in OPERATORS.items()]
    wanted += [f"`{name}`" for name in (*CONSTANTS, *Signal)]
    assert [entry for entry in wanted if entry not in PAGES["rules.md"]] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_the_manual_has_its_options(name, command, capsys):
    with pytest.raises(SystemExit):
        command(name, "--help")
    text = capsys.readouterr().out
    assert f"example:\n  fsttimex {name} " in text
    manual = PAGES["command-line.md"] + PAGES["scoring.md"]
    assert [option for option in re.findall(r"--[a-z-]+", text) if option not in manual] == []


def test_ci_runs_the_test_command_of_the_readme():
    (line,) = [code for _, _, code in BLOCK.findall(PAGES["README.md"]) if "pytest" in code]
    assert line.strip() in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
