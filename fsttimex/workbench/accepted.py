"""The built-in examples that an overlay changes on purpose, as its author has accepted them."""

from __future__ import annotations

from pathlib import Path

from fsttimex.decoding import decode
from fsttimex.errors import FsttimexError

ACCEPTED = "accepted.yaml"
_HEADING = (
    "# Built-in examples that this overlay changes on purpose, as it tags them.\n"
    "# Written by `fsttimex check --accept`. Delete a line to have it reported again.\n"
)


def read_accepted(overlay: Path | None) -> dict[str, list[str]]:
    """By language, the sentences in the notation of examples."""
    if overlay is None or not (path := overlay / ACCEPTED).exists():
        return {}
    import yaml

    try:
        tree = yaml.load(decode(path.read_bytes(), str(path)), yaml.BaseLoader) or {}
    except yaml.YAMLError:
        tree = None
    if not isinstance(tree, dict) or not all(map(_is_sentences, tree.values())):
        raise FsttimexError(
            f"{path}: expected a list of sentences under each language;"
            " mend it, or delete it and run `fsttimex check --accept`"
        )
    return {language: list(sentences) for language, sentences in tree.items()}


def _is_sentences(node: object) -> bool:
    return node == "" or (isinstance(node, list) and all(isinstance(line, str) for line in node))


def write_accepted(overlay: Path, accepted: dict[str, list[str]]) -> None:
    import yaml

    tree = {language: sorted(set(lines)) for language, lines in accepted.items() if lines}
    if tree:
        text = yaml.safe_dump(tree, allow_unicode=True, width=float("inf"))
        (overlay / ACCEPTED).write_text(_HEADING + text, encoding="utf-8")
    else:
        (overlay / ACCEPTED).unlink(missing_ok=True)
