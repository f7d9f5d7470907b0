"""A source file as a tree that fits its schema."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from fsttimex.decoding import decode
from fsttimex.errors import FsttimexError
from fsttimex.grammar.cache import remembered
from fsttimex.grammar.load import schema
from fsttimex.grammar.load.shapes import conform
from fsttimex.grammar.problems import Place, Problem
from fsttimex.grammar.sources import SourceFile
from fsttimex.grammar.syntax.yaml_tree import read_yaml


class Document(NamedTuple):
    file: SourceFile
    tree: Any
    # In a format 1 overlay: today's name for each class and definition of that release.
    released: Mapping[str, str] = {}

    @property
    def is_format_1(self) -> bool:
        return bool(self.tree["format"] == "1")

    @property
    def rules(self) -> list[Any]:
        """With the cues."""
        return [*self.tree.get("rules", ()), *self.tree.get("cues", ())]


def read_documents(files: Iterable[SourceFile], problems: list[Problem]) -> Iterator[Document]:
    """Each with the part that fits its schema; a file with no such part is left out."""
    for file in files:
        tree, faults = _read(file)
        problems += faults
        if tree:
            yield Document(file, tree)


@remembered("grammar/load", "grammar/syntax", "engine")
def _read(file: SourceFile) -> tuple[Any, list[Problem]]:
    try:
        text = decode(file.content, file.path)
    except FsttimexError as error:
        return None, [Problem(Place(file.path, 1), str(error).removeprefix(f"{file.path}: "))]
    problems: list[Problem] = []
    tree = read_yaml(file.path, text, problems)
    shape = schema.BY_KIND.get(file.kind)
    fits = tree is not None and (shape is None or conform(tree, shape, problems))
    return tree if fits else None, problems
