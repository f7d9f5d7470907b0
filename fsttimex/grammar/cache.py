"""Keeps what is compiled from grammar files on disk, keyed by content."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import platformdirs
import regex

from fsttimex.grammar.sources import SourceFile

Built = TypeVar("Built")

_KEPT_FILES = 60
_DIGEST_BYTES = hashlib.sha256().digest_size


@cache
def _engine_digest() -> bytes:
    """The code that builds a cache entry is part of its key."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256(f"{sys.version} {regex.__version__}".encode())
    for folder in ("grammar", "engine", "temporal"):
        for path in sorted((package / folder).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.digest()


def cached(label: str, files: tuple[SourceFile, ...], build: Callable[[], Built]) -> Built:
    """What `build` returns. A missing, damaged or unwritable cache only costs time."""
    key = hashlib.sha256(_engine_digest() + label.encode())
    for file in files:
        key.update(repr((*file[:4], len(file.content))).encode() + file.content)
    folder = os.environ.get("FSTTIMEX_CACHE") or platformdirs.user_cache_dir("fsttimex")
    path = Path(folder) / f"{key.hexdigest()[:40]}.cascade"
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        checksum, data = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if checksum == hashlib.sha256(key.digest() + data).digest():
            loaded: Built = pickle.loads(data)
            return loaded
    built = build()
    data = pickle.dumps(built, pickle.HIGHEST_PROTOCOL)
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A half-written file fails its checksum, so the write needs no care.
        path.write_bytes(hashlib.sha256(key.digest() + data).digest() + data)
        entries = sorted(path.parent.glob("*.cascade"), key=lambda entry: entry.stat().st_mtime)
        for old in entries[:-_KEPT_FILES]:
            old.unlink()
    return built
