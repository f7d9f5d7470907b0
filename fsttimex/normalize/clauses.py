"""Reads the tense and the standing of an expression off the cues around it."""

from __future__ import annotations

import regex

from fsttimex.cascade.cues import Cue, CuePattern, Cues, Signal
from fsttimex.cascade.scan import Scan
from fsttimex.normalize.mention import Mention

# No cue counts from further away, so a text without full stops costs no more than another.
_REACH = 40
# How much of the expression itself the `right` context of a cue before it can see.
_LOOK_AHEAD = 3
# A verb that follows, or precedes within so many tokens, is very likely the one that is dated.
_NEAR = 7
# An expression within so many tokens of a full stop opens its sentence.
_OPENING = 3
_CLAUSE, _SENTENCE, _IGNORE, _REPORT = Signal.CLAUSE, Signal.SENTENCE, Signal.IGNORE, Signal.REPORT

_Found = tuple[Cue, "regex.Match[str]"]


class Clauses:
    def __init__(self, cues: Cues, scan: Scan, cues_used: set[str] | None) -> None:
        self._cues = cues
        self._scan = scan
        self.cues_used = cues_used

    def tense_beside(self, mention: Mention) -> Signal | None:
        """What a cue that touches the expression tells, such as "since"."""
        cues, scan = self._cues, self._scan
        found = self._at(cues.tense_before, scan.tense_before, mention.phrase.core)
        found = found or self._at(cues.tense_after, scan.tense_after, mention.end)
        return self._signal(mention, "tense", found)

    def tense(self, mention: Mention) -> Signal | None:
        """What the verb of its clause tells."""
        found = self._verb(mention)
        if found and found[0].signal is not _REPORT:
            verb_end, previous = found[1].end(), mention.previous
            taken = previous and previous.start >= verb_end and not previous.linked
            mention.verb_is_near = not taken and mention.start - verb_end <= _NEAR
        return self._signal(mention, "tense", found)

    def standing(self, mention: Mention) -> Signal | None:
        """Whether the expression is habitual, or only mentioned in passing."""
        cues, scan = self._cues, self._scan
        found = self._at(cues.standing_before, scan.standing_before, mention.phrase.core)
        found = found or self._at(cues.standing_after, scan.standing_after, mention.end)
        return self._signal(mention, "standing", found)

    def opens_sentence(self, mention: Mention) -> bool:
        return self._sentence_ends(max(mention.start - _OPENING, 0), mention.start) > 0

    def sentences_between(self, first: Mention, second: Mention) -> int:
        """0 within one sentence, 1 in neighbouring ones, 2 for anything further."""
        if second.start - first.end > 2 * _REACH:
            return 2
        return self._sentence_ends(first.end, second.start)

    def _sentence_ends(self, start: int, end: int) -> int:
        ends = self._cues.sentence_ends
        count = 0
        for match in ends.pattern.finditer(self._scan.sentence_ends, start, end + 2):
            if match.start() >= end or count == 2:
                break
            self._cue(ends, match)
            count += 1
        return count

    def _cue(self, patterns: CuePattern, match: regex.Match[str]) -> Cue:
        cue = patterns.cue_of(match)
        if self.cues_used is not None:
            self.cues_used.add(cue.name)
        return cue

    def _at(self, patterns: CuePattern, letters: str, position: int) -> _Found | None:
        match = patterns.pattern.match(letters, position)
        return (self._cue(patterns, match), match) if match else None

    def _verb(self, mention: Mention) -> _Found | None:
        """The nearest verb on the left in the clause, then on the right, then further left."""
        backward = self._cues.backward
        start, end = mention.start, mention.end
        crossed = False
        first = start - _REACH if start > _REACH else 0
        for match in backward.pattern.finditer(self._scan.verbs, first, start + _LOOK_AHEAD):
            if match.end() > start:
                continue
            cue = self._cue(backward, match)
            if cue.signal is _SENTENCE:
                break
            if cue.signal is _CLAUSE:
                if not crossed and (right := self._verb_after(end, _CLAUSE)):
                    return right
                crossed = True
            elif cue.signal is not _IGNORE:
                if cue.signal is _REPORT and match.end() < start - 1:
                    # "said the vote on Friday will…": the expression is in the complement.
                    right = self._verb_after(end, _CLAUSE)
                    if right and right[1].start() == end:
                        return right
                return cue, match
        return self._verb_after(end, _SENTENCE)

    def _verb_after(self, end: int, limit: Signal) -> _Found | None:
        forward = self._cues.forward
        for match in forward.pattern.finditer(self._scan.verbs, end, end + _REACH):
            cue = self._cue(forward, match)
            if cue.signal is limit or cue.signal is _SENTENCE:
                break
            if cue.signal is not _CLAUSE and cue.signal is not _IGNORE:
                return cue, match
        return None

    def _signal(self, mention: Mention, policy: str, found: _Found | None) -> Signal | None:
        if found is None:
            return None
        cue, match = found
        if mention.reasons is not None:
            tokens = self._scan.tokens[match.start() : match.end()]
            words = f' from "{"".join(tokens).strip()}"' if tokens else ""
            mention.note(policy, "{}{} ({}, {})", cue.signal, words, cue.name, cue.place)
        return cue.signal
