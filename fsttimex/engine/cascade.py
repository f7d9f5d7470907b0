"""Runs the stages over the windows around a text's trigger words."""

from __future__ import annotations

from dataclasses import dataclass

from fsttimex.engine.cues import Cues
from fsttimex.engine.rule import Phrase
from fsttimex.engine.scan import Scan, deal
from fsttimex.engine.stage import Stages
from fsttimex.engine.tokens import cut
from fsttimex.engine.vocabulary import Vocabulary
from fsttimex.engine.windows import Windows
from fsttimex.engine.winners import Loss


@dataclass
class Cascade:
    """A language's compiled grammar for one scheme."""

    vocabulary: Vocabulary
    windows: Windows
    stages: Stages
    cues: Cues
    tags: frozenset[str]
    trigger_classes: frozenset[str]
    date_order: str
    strengths: dict[str, dict[str, float]]  # of the preferences, by domain and name

    def scan(self, text: str) -> Scan:
        tokens = cut(text)
        tokens.insert(0, "")
        return deal(tokens, self.vocabulary.letters(tokens))

    def phrases(self, scan: Scan, losses: list[Loss] | None = None) -> list[Phrase]:
        """All that the last stage leaves, in text order: tags, vetoes and unused pieces.

        Without a list for the `losses`, a veto is not run where there is nothing to prevent.
        """
        spans = self.windows.spans(scan.symbols, scan.triggers)
        return self.stages.phrases(scan, spans, self.vocabulary.values, losses)

    def find(self, scan: Scan) -> list[Phrase]:
        """The outermost tags."""
        return [phrase for phrase in self.phrases(scan) if phrase.kind in self.tags]
