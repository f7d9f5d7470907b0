"""Measure fsttimex at first sight on text outside the news.

`draw` prints fresh passages. Write their answers before running the tagger, one line for each
passage that has any, with the cores in the text's order:

    3 tomorrow = 2001-05-04 ; 4pm = 2001-05-04T16:00* | XXXX-XX-XXT16:00 ; 1998 ; aged 40 = ?

`|` separates defensible TIMEX3 values, `*` stands for any characters, a core alone is its own
value, and `?` leaves a disputed expression or an age unscored. `label` stores the answers with the
figure of that moment: the share of right values among the undisputed expressions plus the false
tags. References such as "now" are not scored. The stored labels are model-labelled.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from bench.corpora import SHARED
from bench.genres.checklists import check_wordings
from bench.genres.passages import genre_file
from bench.genres.rounds import LABELS, Genre
from fsttimex import FsttimexError
from fsttimex.scoring.tables import table


def main(arguments: list[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        args.run(args)
    except (FsttimexError, OSError) as error:
        print(f"bench.genres: {error}", file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m bench.genres",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--shared", type=Path, default=SHARED, help="the folder with corpora/")
    parser.add_argument("--labels", type=Path, default=LABELS, help="another folder of labels")
    parser.set_defaults(run=_score, genres=[], errors=False)
    commands = parser.add_subparsers(title="commands")
    draw = commands.add_parser("draw", help="print the next unused passages of a genre")
    label = commands.add_parser("label", help="store their answers, and score them at first sight")
    score = commands.add_parser("score", help="each round at first sight and today (the default)")
    wordings = commands.add_parser("wordings", help="run a language's checklist of wordings")
    for command in draw, label:
        command.add_argument("genre", help="such as en-mail")
        command.add_argument("--words", type=int, default=3000, help="the size of the sample")
    label.add_argument("answers", type=Path)
    score.add_argument("genres", nargs="*", help="genres or languages (default: all)")
    wordings.add_argument("lang")
    for command in score, wordings:
        command.add_argument("--errors", action="store_true", help="list each error on one line")
    for command, run in (draw, _draw), (label, _label), (score, _score), (wordings, _wordings):
        command.set_defaults(run=run)
    return parser


def _draw(args: argparse.Namespace) -> None:
    for number, passage in enumerate(Genre(args.genre, args.shared, args.labels).draw(args.words)):
        print(f"#{number + 1} ({passage.date})", " ".join(passage.text.split()))


def _label(args: argparse.Namespace) -> None:
    genre = Genre(args.genre, args.shared, args.labels)
    _report([genre], True, genre.add_round(args.words, args.answers.read_text(encoding="utf-8")))


def _score(args: argparse.Namespace) -> None:
    genres = []
    for name in sorted(path.stem for path in args.labels.glob("*.jsonl")):
        if args.genres and not {name, name.partition("-")[0]} & set(args.genres):
            continue
        if (path := genre_file(args.shared, name)).exists():
            genres.append(Genre(name, args.shared, args.labels))
        else:
            print(f"{name}: skipped, {path} is absent")
    _report(genres, args.errors)


def _report(genres: Sequence[Genre], errors: bool, only_round: int | None = None) -> None:
    rows = [["Genre", "Round", "At first sight", "Today (development)"]]
    for genre in genres:
        labelled = list(genre.labelled())
        for number in [only_round] if only_round else sorted({each.round for each in labelled}):
            own = [each for each in labelled if each.round == number]
            today = [v for each in own for v in genre.verdicts(each.passage, each.answers)]
            if errors:
                sys.stdout.writelines(f"{each.line}\n" for each in today if not each.right)
            first = _share(*map(sum, zip(*(each.first_sight for each in own), strict=True)))
            now = _share(sum(each.right for each in today), len(today))
            rows.append([genre.name, str(number), first, now])
    print(table(rows))


def _wordings(args: argparse.Namespace) -> None:
    folder = args.shared / "corpora" / f"{args.lang}-recognizers-text"
    if not folder.exists():
        raise FsttimexError(f"{folder} is absent")
    verdicts = list(check_wordings(folder, args.lang))
    if args.errors:
        sys.stdout.writelines(f"{each.line}\n" for each in verdicts if not each.right)
    print(f"{folder.name}: {_share(sum(each.right for each in verdicts), len(verdicts))}")


def _share(right: int, total: int) -> str:
    return f"{100 * right / total:.1f} ({right} of {total})" if total else "-"


if __name__ == "__main__":
    sys.exit(main())
