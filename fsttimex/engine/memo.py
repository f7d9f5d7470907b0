"""Results of a function, at the speed of a dictionary."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

Key = TypeVar("Key", str, int)
Value = TypeVar("Value")

LONGEST_KEY = 60


class Memo(dict[Key, Value], Generic[Key, Value]):
    """It starts afresh when it is full, and it is pickled empty."""

    def __init__(self, function: Callable[[Key], Value], size: int) -> None:
        self.function: Callable[[Key], Value] = function
        self._size = size

    def __missing__(self, key: Key) -> Value:
        value = self.function(key)
        if len(self) >= self._size:
            self.clear()
        if isinstance(key, int) or len(key) <= LONGEST_KEY:
            self[key] = value
        return value

    def __reduce__(self) -> tuple[object, ...]:
        return Memo, (self.function, self._size)


class Deferred:
    """A function that stays pickled until it is called: most runs need few of the regexes."""

    def __init__(self, function: Callable[[str], Any] | bytes) -> None:
        self._pickled = function if isinstance(function, bytes) else pickle.dumps(function)

    @cached_property
    def loaded(self) -> Any:
        return pickle.loads(self._pickled)

    def __call__(self, key: str) -> Any:
        return self.loaded(key)

    def __reduce__(self) -> tuple[object, ...]:
        return Deferred, (self._pickled,)
