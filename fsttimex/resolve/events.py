"""The events that a text or its user has dated, found again by the words that name them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from fsttimex.engine.lexicon import FUNCTION_WORD, WORD
from fsttimex.engine.rule import Phrase
from fsttimex.engine.tokens import bare, cut, fold
from fsttimex.engine.vocabulary import Vocabulary
from fsttimex.resolve.frames import EVENT, Frame
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.meanings import Named
from fsttimex.temporal.point import Point

# The lexicon classes of the words for one event, and of words that name none, such as "date".
EVENT_WORD, NO_EVENT = "EVENT", "NO_EVENT"
# Other words name the same event if they begin alike: "arrived", "arrival".
_STEM = 5
# How many tokens may lie between an event and its date, and how many may name it.
_REACH, _NAME = 15, 8


class Events:
    def __init__(self, vocabulary: Vocabulary, tokens: list[str], given: Mapping[str, Point]):
        self._vocabulary, self._tokens = vocabulary, tokens
        self._set: dict[str, Frame] = {}  # by the user or by a rule, which the text cannot undo
        self._told: dict[str, Frame] = {}
        self._unread: list[Frame] = []
        for name, time in given.items():
            self.set(name, Frame(EVENT, time))

    def set(self, name: str, frame: Frame) -> None:
        for key in self._keys_of(name):
            if key not in self._set or self._set[key].source:
                self._set[key] = frame

    def add(self, time: Point, mention: Mention) -> None:
        """Any word near a date may be an event; few texts ask, so they are read only then."""
        self._unread.append(Frame(EVENT, time, mention))

    def find(self, mention: Mention, named: Named | None) -> Frame | None:
        """The event of that name, or the one that the words behind the expression name."""
        for frame in self._unread:
            self._told.update(dict.fromkeys(self._keys_near(frame.source), frame))
        self._unread.clear()
        keys = self._keys_of(named.name) if named else list(self._keys_behind(mention))
        told = (self._told[key] for key in keys if key in self._told)
        latest = max(
            told, key=lambda frame: frame.source.start if frame.source else 0, default=None
        )
        return next((self._set[key] for key in keys if key in self._set), latest)

    def _key(self, token: str) -> str | None:
        """Empty for a word that names nothing, and None for what is no word."""
        readings = self._vocabulary.readings(token)
        if isinstance(event := readings.get(EVENT_WORD), Named):
            return event.name
        if FUNCTION_WORD in readings or NO_EVENT in readings:
            return ""
        return fold(bare(token))[:_STEM] if WORD in readings else None

    def _keys_of(self, name: str) -> list[str]:
        return list(filter(None, map(self._key, cut(name)))) or [name]

    def _keys_behind(self, mention: Mention) -> Iterator[str]:
        start, begun = _head(mention.phrase).end, False
        for token in self._tokens[start : start + _NAME]:
            if key := self._key(token):
                begun = True
                yield key
            elif NO_EVENT not in self._vocabulary.readings(token) and (begun or key is None):
                break

    def _keys_near(self, mention: Mention | None) -> Iterator[str]:
        """The words of its sentence that are nearer to it than to another expression."""
        assert mention is not None
        start, end = mention.clauses.bounds(mention.sentence, mention.sentence)
        if (before := mention.previous) and before.end > start and isinstance(before.value, Point):
            # In "admitted on … and discharged on …", each verb comes before its date.
            start = before.end if not before.opens_sentence else (before.end + mention.start) // 2
        if (after := mention.next) and after.start < end:
            end = after.start
        # Behind a date that was counted from an event stands that event's name.
        counted = mention.counted_from and not mention.stated
        stop = mention.end if counted else mention.end + _REACH
        tokens = self._tokens[max(start, mention.start - _REACH) : mention.start]
        return filter(None, map(self._key, tokens + self._tokens[mention.end : min(end, stop)]))


def _head(phrase: Phrase) -> Phrase:
    """The phrase without the words that a scheme adds to it."""
    heads = (p for p in phrase.parts if isinstance(p, Phrase) and p.value is phrase.value)
    return next(map(_head, heads), phrase)
