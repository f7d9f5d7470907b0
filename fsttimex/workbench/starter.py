"""Writes a small working overlay, with the JSON Schemas that editors complete it from."""

from __future__ import annotations

import json
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.grammar.load.schema import json_schemas
from fsttimex.grammar.sources import built_in_root, overlay_files, write_files

_STARTER = Path("examples", "overlay")


def write_starter(folder: Path, template: Path | None = None) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FsttimexError(f"{folder}: it exists and is no empty folder, so nothing was written")
    written = write_files(overlay_files(template or built_in_root() / _STARTER), folder)
    (folder / "schema").mkdir()
    for name, schema in json_schemas().items():
        written.append(folder / "schema" / name)
        written[-1].write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
    return written
