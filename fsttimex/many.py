"""Runs one of a tagger's methods over the documents that a program passes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from fsttimex.errors import FsttimexError
from fsttimex.parallel import ordered_map

Result = TypeVar("Result")

_SETTINGS = ("lang", "domain", "anchors")


def over_documents(
    method: Callable[..., Result], documents: Iterable[Any], jobs: int
) -> Iterator[Result]:
    results = ordered_map(
        partial(_attempt, method),
        map(_as_mapping, documents),
        jobs,
        lambda d: len(str(d.get("text"))),
    )
    for index, result in enumerate(results):
        if isinstance(result, FsttimexError):
            raise FsttimexError(f"document {index}: {result}")
        yield result


def _as_mapping(document: Any) -> Mapping[str, Any]:
    if isinstance(document, tuple | list) and len(document) == 2:
        return {"text": document[0], "date": document[1]}
    return document if isinstance(document, Mapping) else {"text": document}


def _attempt(method: Callable[..., Result], document: Mapping[str, Any]) -> Result | FsttimexError:
    settings = {key: document.get(key) for key in _SETTINGS}
    try:
        return method(document.get("text"), document.get("date"), **settings)
    except FsttimexError as error:
        return error  # raised in its turn, after the results before it
