"""The names of output files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.formats.reading import STANDARD_INPUT, unzipped_name

_LONGEST_NAME = 255  # in bytes, on the common file systems


def name_of_file(path: Path, suffix: str) -> str:
    return _fitted("stdin" if path == STANDARD_INPUT else unzipped_name(path).stem, suffix)


def name_of_document(identifier: str, suffix: str) -> str:
    return _fitted(re.sub(r"[^\w.-]|^\.|^$", "_", identifier), suffix)


def _fitted(stem: str, suffix: str) -> str:
    """A name that is too long is cut. Its digest keeps it apart, and the same in every run."""
    encoded = os.fsencode(stem)
    if len(encoded) + len(suffix) <= _LONGEST_NAME:
        return stem + suffix
    from hashlib import sha256

    ending = f"-{sha256(encoded).hexdigest()[:16]}{suffix}"
    return encoded[: _LONGEST_NAME - len(ending)].decode(errors="ignore") + ending


class Claims:
    """Keeps two outputs from having one name, and any output from replacing an input."""

    def __init__(self, folder: Path, inputs: Iterable[Path]) -> None:
        self._folder = folder
        self._inputs = {path.resolve() for path in inputs}
        self._owners: dict[str, str] = {}

    def claim(self, name: str, owner: str) -> Path:
        path = self._folder / name
        if path.resolve() in self._inputs:
            raise FsttimexError(f"{owner}: its output would overwrite the input {path}")
        # Some file systems ignore case.
        if first := self._owners.get(name.casefold()):
            both = f"{owner}: two documents" if first == owner else f"{first} and {owner}"
            raise FsttimexError(f"{both} would both be written to {path}")
        self._owners[name.casefold()] = owner
        return path
