"""Reads the tense and the standing of an expression off the cues around it."""

from __future__ import annotations

from fsttimex.engine.cues import Cue, Cues, Found
from fsttimex.engine.scan import Scan
from fsttimex.engine.signals import Signal
from fsttimex.resolve.mention import Mention

# No cue counts from further away, so a text without full stops costs no more than another.
_REACH = 40
# How much of the expression itself the `right` context of a cue before it can see.
_LOOK_AHEAD = 3
# A verb that follows, or precedes within so many tokens, is very likely the one that is dated.
_NEAR = 7
# An expression within so many tokens of a full stop opens its sentence.
_OPENING = 3
_CLAUSE, _SENTENCE, _IGNORE, _REPORT = Signal.CLAUSE, Signal.SENTENCE, Signal.IGNORE, Signal.REPORT


class Clauses:
    def __init__(self, cues: Cues, scan: Scan, cues_used: set[str] | None) -> None:
        self._cues = cues
        self._scan = scan
        self.cues_used = cues_used

    def tense_beside(self, mention: Mention) -> Signal | None:
        """What a cue that touches the expression tells, such as "since"."""
        cues, scan = self._cues, self._scan
        found = cues.tense_before.at(scan.tense_before, mention.phrase.core)
        found = found or cues.tense_after.at(scan.tense_after, mention.end)
        return self._signal(mention, "tense", found)

    def tense(self, mention: Mention) -> Signal | None:
        """What the verb of its clause tells."""
        found = self._verb(mention)
        if found and found[0].signal is not _REPORT:
            verb_end, previous = found[2], mention.previous
            taken = previous and previous.start >= verb_end and not previous.linked
            mention.verb_is_near = not taken and mention.start - verb_end <= _NEAR
        return self._signal(mention, "tense", found)

    def standing(self, mention: Mention) -> Signal | None:
        """Whether the expression is habitual, or only mentioned in passing."""
        cues, scan = self._cues, self._scan
        found = cues.standing_before.at(scan.standing_before, mention.phrase.core)
        found = found or cues.standing_after.at(scan.standing_after, mention.end)
        return self._signal(mention, "standing", found)

    def opens_sentence(self, mention: Mention) -> bool:
        return self._sentence_ends(max(mention.start - _OPENING, 0), mention.start) > 0

    def sentences_between(self, first: Mention, second: Mention) -> int:
        """0 within one sentence, 1 in neighbouring ones, 2 for anything further."""
        if second.start - first.end > 2 * _REACH:
            return 2
        return self._sentence_ends(first.end, second.start)

    def _sentence_ends(self, start: int, end: int) -> int:
        count, letters = 0, self._scan.sentence_ends
        for cue, _, _ in self._cues.sentence_ends.forward(letters, start, end, end + 2):
            self._consult(cue)
            count += 1
            if count == 2:
                break
        return count

    def _consult(self, cue: Cue) -> Signal:
        if self.cues_used is not None:
            self.cues_used.add(cue.name)
        return cue.signal

    def _verb(self, mention: Mention) -> Found | None:
        """The nearest verb on the left in the clause, then on the right, then further left."""
        start, end = mention.start, mention.end
        crossed = False
        first = start - _REACH if start > _REACH else 0
        for found in self._cues.verbs_ending.backward(self._scan.verbs, first, start + _LOOK_AHEAD):
            cue, _, verb_end = found
            if verb_end > start:
                continue
            signal = self._consult(cue)
            if signal is _SENTENCE:
                break
            if signal is _CLAUSE:
                if not crossed and (right := self._verb_after(end, _CLAUSE)):
                    return right
                crossed = True
            elif signal is not _IGNORE:
                if signal is _REPORT and verb_end < start - 1:
                    # "said the vote on Friday will…": the expression is in the complement.
                    right = self._verb_after(end, _CLAUSE)
                    if right and right[1] == end:
                        return right
                return found
        return self._verb_after(end, _SENTENCE)

    def _verb_after(self, end: int, limit: Signal) -> Found | None:
        stop = end + _REACH
        for found in self._cues.verbs_beginning.forward(self._scan.verbs, end, stop, stop):
            signal = self._consult(found[0])
            if signal is limit or signal is _SENTENCE:
                break
            if signal is not _CLAUSE and signal is not _IGNORE:
                return found
        return None

    def _signal(self, mention: Mention, policy: str, found: Found | None) -> Signal | None:
        if found is None:
            return None
        cue, start, end = found
        if mention.reasons is not None:
            tokens = self._scan.tokens[start:end]
            words = f' from "{"".join(tokens).strip()}"' if tokens else ""
            mention.note(policy, "{}{} ({}, {})", cue.signal, words, cue.name, cue.place)
        return self._consult(cue)
