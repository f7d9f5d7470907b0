"""Writes a small working overlay, with the JSON Schemas that editors complete it from."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.sources import built_in_root, overlay_files, write_files
from fsttimex.workbench.accepted import ACCEPTED
from fsttimex.workbench.catalogue import catalogue
from fsttimex.workbench.completion import completing_schemas
from fsttimex.workbench.trials import Bench

_STARTER, _SCHEMAS = Path("examples", "overlay"), "schema"


def write_starter(folder: Path, template: Path | None = None) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FsttimexError(f"{folder}: it exists and is no empty folder, so nothing was written")
    template = template or built_in_root() / _STARTER
    written = write_files(overlay_files(template), folder)
    if (template / ACCEPTED).exists():
        written.append(shutil.copyfile(template / ACCEPTED, folder / ACCEPTED))
    return written


def write_schemas(overlay: Path) -> Path:
    """A folder of them has each language's names; those above the folders have all names."""
    grammar = Grammar(overlay)
    cards = {language: catalogue(Bench(grammar, language)) for language in grammar.languages}
    cards[""] = [card for of_language in cards.values() for card in of_language]
    for language, offered in cards.items():
        folder = overlay / _SCHEMAS / language
        folder.mkdir(parents=True, exist_ok=True)
        for name, schema in completing_schemas(offered).items():
            (folder / name).write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
    return overlay / _SCHEMAS
