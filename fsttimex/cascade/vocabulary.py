"""Gives each token its readings, and each distinct set of readings one symbol."""

from __future__ import annotations

from fsttimex.cascade.lexicon import Lexicon, Readings
from fsttimex.cascade.memo import LONGEST_KEY, Memo
from fsttimex.cascade.tokens import APOSTROPHES, bare, fold

# A symbol is `kind * VARIANTS + variant`: the kind stands for a set of readings, and the
# variant adds up the token's case and whether it is glued to the token before it.
LOWER, TITLE, UPPER, GLUED, VARIANTS = 0, 1, 2, 3, 6
_REMEMBERED_TOKENS = 70_000


class Vocabulary:
    """Its tokens are as `cut` gives them."""

    def __init__(self, lexicon: Lexicon, kinds: list[frozenset[str]], letters: list[str]) -> None:
        self._lexicon = lexicon
        self._kinds = {readings: kind * VARIANTS for kind, readings in enumerate(kinds)}
        self._letters = letters  # of each symbol, as a scan deals them out
        self._listed = {key: self._kind(key) for key in ("", *lexicon.words, *lexicon.exceptions)}
        self._known: dict[str, str] = {}
        self.readings = Memo(self._readings, 4_000)

    def letters(self, tokens: list[str]) -> str:
        if len(self._known) > _REMEMBERED_TOKENS:
            self._known.clear()
        known, symbol = self._known.get, self._symbol
        return "".join([known(token) or symbol(token) for token in tokens])

    def _key(self, word: str) -> str:
        """An apostrophe that makes no listed word is a quotation mark or a possessive."""
        key = fold(word)
        if key[-1:] == "'" and key not in self._listed:
            stem = key[:-1]
            if stem in self._listed and word[-1] in APOSTROPHES:
                return stem
        return key

    def _readings(self, token: str) -> Readings:
        return self._lexicon.readings(self._key(bare(token)))

    def _kind(self, key: str) -> int:
        return self._kinds[frozenset(self._lexicon.readings(key))]

    def _symbol(self, token: str) -> str:
        """Most new tokens are unlisted words, which only their ending tells apart."""
        word = token.lstrip()
        if word.isalnum() and word.isascii():
            key = word.lower()
        else:
            word = bare(word)
            key = self._key(word)
        code = self._listed.get(key)
        if code is None:
            if key[0].isalpha() and key[:3] not in self._lexicon.compounds.beginnings:
                code = self._kinds[self._lexicon.by_ending(key)]
            else:
                code = self._kind(key)
        if word != key and word[0].isupper():
            code += UPPER if word.isupper() and len(word.rstrip(APOSTROPHES)) > 1 else TITLE
        symbol = self._letters[code + GLUED if word == token else code]
        if len(token) <= LONGEST_KEY:
            self._known[token] = symbol
        return symbol

    def ends_in_stray_apostrophe(self, token: str) -> bool:
        word = bare(token)
        return word[-1] in APOSTROPHES and self._key(word) != fold(word)
