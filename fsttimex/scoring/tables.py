"""Scores as tables for a terminal, and as JSON objects with the same figures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal

from fsttimex.scoring.fscores import FScore
from fsttimex.scoring.tern import Tally, TernScore, percent

# Width and decimals of the official program's 21 columns, whose rows this report reproduces.
_TERN_FORMATS = (
    *("6.0f", "6.0f", "6.0f", "6.0f", "8.1f", "6.1f", "6.1f", "7.1f", "5.1f", "5.1f"),
    *("8.1f", "6.1f", "6.1f", "8.1f", "7.1f", "5.1f", "5.1f", "9.2f", "7.2f", "7.2f", "7.2f"),
)
_TERN_HEADINGS = (
    "Timex2 Recognition and Normalization statistics:",
    "    ref  ________Count_________   _____________Count_(%)_____________"
    "   __________________Cost_(%)__________________  ____Unconditioned_Cost_(%)__",
    " source   Ent      Rec     Norm        Rec     Norm      Unweighted  "
    "        Rec     Norm   Value     Value-based       Max       Rec       Norm",
    "   type   Tot    FA  Miss   Err      FA  Miss   Err    Pre--Rec----F "
    "     FA  Miss   Err     (%)    Pre--Rec----F    Value     FA   Miss    Err",
)


def table(rows: Sequence[Sequence[str]]) -> str:
    """Rows of cells in columns: the first flush left, the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for label, *cells in rows
    )


def tern_table(score: TernScore) -> str:
    labelled = [*sorted(score.by_source.items()), ("total", score.total)]
    rows = [f"{label[:7]:>7}" + "".join(_cells(score, row).values()) for label, row in labelled]
    attributes = [["attribute", "Nref", "Nfa", "Nmiss", "Nsub", "Nerr", "%fa", "%miss", "%sub"]]
    attributes[0].append("%err")
    for name, tally in score.attributes.items():
        faults = (tally.fa, tally.miss, tally.sub, tally.err)
        shares = [f"{percent(count, tally.ref):.1f}" if tally.ref else "-" for count in faults]
        attributes.append([name, str(tally.ref), *map(str, faults), *shares])
    return "\n".join([*_TERN_HEADINGS, *rows, "", "Attributes of paired tags:", table(attributes)])


def tern_object(score: TernScore) -> dict[str, object]:
    def figures(row: Tally) -> dict[str, float]:
        cells = _cells(score, row)
        return {name: float(cell) if "." in cell else int(cell) for name, cell in cells.items()}

    return {
        "total": figures(score.total),
        "by_source": {source: figures(row) for source, row in sorted(score.by_source.items())},
        "attributes": {
            name: vars(tally) | {"err": tally.err} for name, tally in score.attributes.items()
        },
    }


def fscore_table(scores: Mapping[str, FScore]) -> str:
    rows = [["", "F1", "Precision", "Recall", "Matched", "Reference", "System"]]
    for name, score in scores.items():
        shares = (f"{two_decimals(x):.2f}" for x in (score.f1, score.precision, score.recall))
        rows.append([name, *shares, *map(str, (score.matched, score.reference, score.system))])
    return table(rows)


def fscore_object(scores: Mapping[str, FScore]) -> dict[str, object]:
    return {
        "total": {
            name: {
                "f1": two_decimals(score.f1),
                "precision": two_decimals(score.precision),
                "recall": two_decimals(score.recall),
                **vars(score),
            }
            for name, score in scores.items()
        }
    }


def two_decimals(figure: float) -> float:
    """Halves go up, as in the TempEval-3 toolkit."""
    return float(Decimal(figure).quantize(Decimal("0.01"), ROUND_HALF_UP))


def _cells(score: TernScore, row: Tally) -> dict[str, str]:
    columns = zip(score.columns(row).items(), _TERN_FORMATS, strict=True)
    return {name: format(figure, style) for (name, figure), style in columns}
