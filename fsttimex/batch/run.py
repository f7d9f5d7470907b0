"""Drives a run: bad documents are reported, and the rest goes on."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from fsttimex.batch.output import Claims, Page, atomic_file, write_all
from fsttimex.batch.work import Outcome, Source, Task, Worker, tasks
from fsttimex.errors import FsttimexError
from fsttimex.formats.writing import OUTPUT_FORMATS
from fsttimex.parallel import ordered_map

_UNDATED_NAMED = 5
_SECONDS_BEFORE_PROGRESS = 1


class Run:
    def __init__(
        self, worker: Worker, jobs: int, report: Callable[[object], None], page: Page
    ) -> None:
        self._worker = worker
        self._jobs = jobs
        self._report = report
        self._page = page
        self._undated = 0
        self.failures = 0

    def fail(self, message: object) -> None:
        self.failures += 1
        self._report(message)

    def to_standard_output(self, sources: Sequence[Source]) -> None:
        outcomes = self._outcomes(sources, show_progress=not sys.stdout.isatty())
        write_all(self._fit_for_one_file(outcomes), sys.stdout, self._page)

    def to_folder(self, sources: Sequence[Source], folder: Path, *, skip_existing: bool) -> None:
        claims = Claims(folder, sources)
        for source in sources:  # these clashes are known before anything is written
            claims.claim(source.output_name, str(source.path))
        folder.mkdir(parents=True, exist_ok=True)
        if skip_existing:
            sources = [source for source in sources if not (folder / source.output_name).exists()]
        claims = Claims(folder, sources)
        for (source, name, place), outcomes in groupby(self._outcomes(sources), _output_key):
            try:
                path = claims.claim(name, place)
            except FsttimexError as error:
                self.fail(error)
                continue
            if not (
                skip_existing
                and OUTPUT_FORMATS[source.output_format].file_per_document
                and path.exists()
            ):
                with atomic_file(path) as stream:
                    write_all(outcomes, stream, self._page)

    def _outcomes(
        self, sources: Sequence[Source], *, show_progress: bool = True
    ) -> Iterator[Outcome]:
        work = tasks(sources, self._worker.settings)
        outcomes: Iterable[Outcome] = ordered_map(self._worker, work, self._jobs, Task.size)
        if show_progress and sys.stderr.isatty():
            from tqdm import tqdm

            outcomes = tqdm(outcomes, unit=" documents", delay=_SECONDS_BEFORE_PROGRESS)
        for outcome in outcomes:
            if outcome.error:
                self.fail(outcome.error)
                continue
            self._undated += outcome.undated
            if outcome.undated and self._undated <= _UNDATED_NAMED:
                self._report(f"warning: {outcome.place}: no date, so values have X (use --date)")
            yield outcome
        if self._undated > _UNDATED_NAMED:
            self._report(f"warning: {self._undated - _UNDATED_NAMED} more documents have no date")

    def _fit_for_one_file(self, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        ids: set[str] = set()
        for outcome in outcomes:
            kind = outcome.source.output_format
            if kind == "timeml" and ids:
                raise FsttimexError(
                    f"{outcome.place}: a TimeML file holds one document; use -o DIR"
                )
            if outcome.id in ids:
                self.fail(f"{outcome.place}: the id {outcome.id} stands twice in one APF file")
                continue
            if OUTPUT_FORMATS[kind].file_per_document:
                ids.add(outcome.id)
            yield outcome


def _output_key(outcome: Outcome) -> tuple[Source, str, str]:
    own_file = OUTPUT_FORMATS[outcome.source.output_format].file_per_document
    return (
        outcome.source,
        outcome.output_name,
        outcome.place if own_file else str(outcome.source.path),
    )
