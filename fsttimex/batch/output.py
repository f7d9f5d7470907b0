"""Output files that appear whole or not at all, however the run ends."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fsttimex.errors import FsttimexError

_REQUESTS_TO_STOP = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")]


def write_whole(path: Path, texts: Iterable[str]) -> None:
    partial = path.with_name(f".fsttimex-{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
            stream.writelines(texts)
        partial.replace(path)
    except OSError as error:
        raise FsttimexError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def tidy_stop() -> Iterator[None]:
    """A signal to stop unwinds the run, as Ctrl-C does. One that `nohup` ignores stays ignored."""
    in_main = threading.current_thread() is threading.main_thread()
    taken = [s for s in _REQUESTS_TO_STOP if in_main and signal.getsignal(s) is signal.SIG_DFL]
    for request in taken:
        signal.signal(request, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for request in taken:
            signal.signal(request, signal.SIG_DFL)
