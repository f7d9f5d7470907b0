"""Tells whether a word stands where a time word could: "nine sleeps ago"."""

from __future__ import annotations

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.lexicon import FUNCTION_WORD, WORD
from fsttimex.engine.scan import Scan
from fsttimex.grammar.model import Language


class StandIns:
    """Tries a word of each trigger class in the word's place.

    The tag must take in both neighbours, since one alone ("nine cats") says too little.
    """

    def __init__(self, cascade: Cascade, language: Language) -> None:
        self._cascade = cascade
        self._words: dict[str, str] = {}
        for name, spec in language.classes.items():
            alone = [keys[0] for keys in spec.words if len(keys) == 1]
            if spec.trigger and alone:
                self._words[name] = alone[0]
        # By the symbols of the two neighbours, of which a language has a limited number.
        self._known: dict[str, str | None] = {}

    def class_at(self, scan: Scan, index: int) -> str | None:
        """The first class whose words would make a tag here."""
        readings = self._cascade.vocabulary.readings
        key = scan.symbols[index - 1] + scan.symbols[index + 1]
        if key not in self._known:
            self._known[key] = self._tried(scan.tokens[index - 1], scan.tokens[index + 1])
        if not (found := self._known[key]):
            return None
        own = readings(scan.tokens[index])
        return found if WORD in own and FUNCTION_WORD not in own else None

    def _tried(self, before: str, after: str) -> str | None:
        cascade = self._cascade
        if not all(any(map(str.isalnum, token)) for token in (before, after)):
            return None
        for name, word in self._words.items():
            scan = cascade.scan(f"{before} {word} {after}")
            if any(tag.end - tag.start == len(scan.tokens) - 2 for tag in cascade.find(scan)):
                return name
        return None
