"""The options that several commands share."""

from __future__ import annotations

import argparse
import datetime
from pathlib import Path

from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.formats.settings import INPUT_FORMATS, ReadSettings
from fsttimex.settings import DATE_ORDERS, DOMAINS, PREFERENCES, SCHEMES
from fsttimex.tagger import Tagger


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_grammar_option(
    parser: argparse.ArgumentParser, purpose: str = "your own YAML, laid over the built-in grammar"
) -> None:
    parser.add_argument("--grammar", type=Path, metavar="DIR", help=purpose)


def add_tagger_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help="it, en or an overlay's language (default: detected)")
    parser.add_argument("--scheme", choices=SCHEMES, help="the annotation scheme (default: timex2)")
    parser.add_argument(
        "--domain",
        choices=DOMAINS,
        default="auto",
        help="favour the document's date (news) or the story's time (default: auto)",
    )
    parser.add_argument(
        "--date-order", choices=DATE_ORDERS, help="how 5/3 is read (default: the language's)"
    )
    parser.add_argument("--prefer", choices=PREFERENCES, help="settle what the text leaves open")
    add_grammar_option(parser)


def add_date_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--date", metavar="YYYY-MM-DD", help="the document date, in place of any in the input"
    )


def add_input_options(parser: argparse.ArgumentParser) -> None:
    add_date_option(parser)
    parser.add_argument("--encoding", help="the input's encoding (default: detected)")
    parser.add_argument(
        "--input-format", choices=INPUT_FORMATS, help="the input's format (default: by extension)"
    )


def tagger_from(args: argparse.Namespace, scheme: str | None = None) -> Tagger:
    return Tagger(
        args.lang,
        scheme=scheme or args.scheme or SCHEMES[0],
        domain=args.domain,
        date_order=args.date_order,
        prefer=args.prefer,
        grammar=args.grammar,
    )


def date_from(args: argparse.Namespace) -> datetime.date | None:
    try:
        return None if args.date is None else parse_document_date(args.date, args.date_order)
    except FsttimexError as error:
        raise FsttimexError(f"--date: {error}") from None


def read_settings_from(args: argparse.Namespace) -> ReadSettings:
    return ReadSettings(args.input_format, args.encoding, date_from(args), args.date_order)
