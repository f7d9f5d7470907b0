"""The labelled rounds of a genre. Their files hold ids, offsets and values, and no text."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.genres.answers import Answer, Verdict, judge, parse_answers
from bench.genres.passages import Passage, genre_file, read_passages, sample
from fsttimex import FsttimexError, Tagger

LABELS = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Labelled:
    round: int
    passage: Passage
    answers: Sequence[Answer]
    first_sight: Sequence[int]
    """How many verdicts were right when the passage was first tagged, and how many there were."""


class Genre:
    def __init__(self, name: str, shared: Path, labels: Path) -> None:
        self.name = name
        self._file = labels / f"{name}.jsonl"
        self._tagger = Tagger(name.partition("-")[0], scheme="timex3")
        self._passages = read_passages(genre_file(shared, name))

    def labelled(self) -> Iterator[Labelled]:
        passages = {(each.id, each.start): each for each in self._passages}
        lines = self._file.read_text(encoding="utf-8").splitlines() if self._file.exists() else []
        for entry in map(json.loads, lines):
            answers = [Answer(*answer) for answer in entry["answers"]]
            passage = passages[entry["id"], entry["start"]]
            yield Labelled(entry["round"], passage, answers, entry["first_sight"])

    def draw(self, words: int) -> list[Passage]:
        """The next passages that no round has used."""
        used = {each.passage for each in self.labelled()}
        return list(sample((each for each in self._passages if each not in used), words))

    def add_round(self, words: int, sheet: str) -> int:
        """Stores the sheet's answers with what the tagger scores now; gives the round's number."""
        number = 1 + max((each.round for each in self.labelled()), default=0)
        passages = dict(enumerate(self.draw(words), 1))
        answers: dict[int, list[Answer]] = {}
        for line in filter(str.strip, sheet.splitlines()):
            label, _, rest = line.strip().partition(" ")
            if not label.isdigit() or int(label) not in passages:
                raise FsttimexError(f"`{label}` is not the number of a passage of this draw")
            answers[int(label)] = list(parse_answers(rest, passages[int(label)]))
        entries = []
        for index, passage in passages.items():
            verdicts = self.verdicts(passage, answers.get(index, []))
            entry: dict[str, object] = {"round": number, "id": passage.id, "start": passage.start}
            entry["first_sight"] = [sum(each.right for each in verdicts), len(verdicts)]
            entries.append(json.dumps(entry | {"answers": answers.get(index, [])}) + "\n")
        with self._file.open("a", encoding="utf-8") as file:
            file.writelines(entries)
        return number

    def verdicts(self, passage: Passage, answers: Sequence[Answer]) -> list[Verdict]:
        return list(judge(passage, answers, self._tagger.annotate(passage.text, passage.date)))
