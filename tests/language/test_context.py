"""What each frame gives, with no flag. Texts are dated Thursday 14 March 2019."""

import datetime

import pytest

from fsttimex import Tagger
from fsttimex.settings import SCHEMES
from fsttimex.workbench.examples import agrees, read_example, write_example

DATE = "2019-03-14"
CASES = {
    "en": [
        # The document's date and the story's time
        "Born in <1790>, she sailed in <June 1812>. She landed on <2 August = 1812-08-02>.",
        "In <1812> she sailed. In <1820> she died. Her ship was found <last year = 2018>.",
        "The yard, opened in <1921>, said on <Tuesday> that it shut in <January = 2019-01>.",
        "He was seen on <3 January 2018> and sent home on <8 January = 2018-01-08>.",
        "In <1812> she sailed. <A few days later = PXD> the mast broke.",
        # Dated parts
        "<3 March 2011>\nWe leave <tomorrow = 2011-03-04>.\n\n"
        "<5 March 2011>\nIt snowed <yesterday = 2011-03-04>.",
        "OSLO, <March 11> (Wire) - Fares rose <today = 2019-03-11>.",
        "Date: <12 February 2019>\nAt <14:05 = 2019-02-12T14:05> the siren went.",
        "The parcel was sent by air on <4 March 2019>. It came <yesterday = 2019-03-13>.",
        # No time
        "The Buyer shall pay on <May 1 = XXXX-05-01> and <November 1 = XXXX-11-01>.",
        "The desk is open <Monday = XXXX-WXX-1> to <Friday>, from <9 am = T09:00> to <5 pm>.",
        # The reporting period
        "For <the year> ended <June 30, 2018>, sales rose in <the first quarter = FY2019-Q1>.",
        # Requests
        "Find me a flight on <January 9 = 2020-01-09>.",
        "Cancel the appointment on <Tuesday = 2019-03-19>.",
        "What did I book on <Tuesday = 2019-03-12>?",
        # Hours
        "The class is <tomorrow> from <3 = 2019-03-15T15:00> to <5pm>.",
        "It starts on <May 2> at <6 pm = 2019-05-02T18:00> and <May 9> at <7 pm>.",
        "At <7 pm = 2019-03-17T19:00> the choir will sing in the old town chapel on <Sunday>.",
        "- The roof will be mended\n- In <January = 2019-01> rain came in",
        "Classes on <May 7>-<8> (<Tue = 2019-05-07>-<Wed> at <9 am>).",
        # Spellings
        "He lived <1711>-<96 = 1796>.",
        "Filed on <3 March 2006> and served on <04/05/2006 = 2006-05-04>.",
    ],
    "it": [
        "Nasce <nel 1483>. <Nel 1508> va a Roma. A <novembre = 1508-11> riceve l'incarico.",
        "La ditta è nata <nel 1928>. A <gennaio = 2019-01> ha chiuso.",
        "Ai sensi della legge <7 agosto 1990>, n. 241, si è deciso <il 3 ottobre = 2018-10-03>.",
        "Roma, <11 marzo 2019>\n\nDa <domani = 2019-03-12> si cambia sede.",
        "Spedito <il 5>, è arrivato <stamattina = 2019-03-14TMO>.",
        "La festa sarà <sabato 8 giugno>. <Sabato = 2019-06-08> si cenerà in piazza.",
        "Scippo <sabato = 2019-03-09> in centro. La donna ha chiamato aiuto.",
        "Hanno colpito <lunedì>. L'allarme è partito <alle 22.30 = 2019-03-11T22:30>.",
        "Tornerò <domani pomeriggio> <alle 7 = 2019-03-15T19:00>.",
        "Visse lì <negli anni Dieci = 191>.",
        "Sposta la riunione di <martedì = 2019-03-19>.",
    ],
}
HEADERS = [
    (
        "en",
        "-----Original Message-----\nFrom: Depot\nSent: Friday, March 1, 2019 4:15 PM\nTo: Us\n",
    ),
    ("en", "Depot@Yard\n03/01/2019 04:15 PM\nTo: Us\ncc:\nSubject: vans\n"),
    ("en", "From: Depot\nSubject: vans\nDate: Fri, 1 Mar 2019 16:15:22 -0500\nTo: Us\n"),
    ("en", "**From:** Depot\n**Date:** March 1, 2019 at 4:15 PM\n**To:** Us\n"),
    ("en", "On Fri, Mar 1, 2019 at 4:15 PM Depot <vans@example.com>\nwrote:\n> "),
    ("en", "--- On Fri, 3/1/19, Depot <vans@example.com> wrote:\n"),
    ("en", "At 04:15 PM 3/1/19 -0500, you wrote:\n> "),
    ("en", ">>> <vans@example.com> 03/01/19 04:15PM >>>\n"),
    ("en", "2019-03-01 16:15 GMT+01:00 Depot <vans@example.com>:\n> "),
    ("it", "Il giorno ven 1 mar 2019 alle ore 16:15 Deposito <vans@example.com> ha scritto:\n> "),
    ("it", "Da: Deposito\nInviato: venerdì 1 marzo 2019 16:15\nA: Noi\n"),
    ("it", "Oggetto: furgoni\nData: Fri, 1 Mar 2019 16:15:22 +0100\nMittente: Deposito\n"),
]
TOMORROW = {"en": "tomorrow", "it": "domani"}


def values_of(words, text, lang, **settings):
    return [t.value for t in Tagger(lang).annotate(text, DATE, **settings) if t.text == words]


@pytest.mark.parametrize(("lang", "marked"), [(k, case) for k in CASES for case in CASES[k]])
def test_each_expression_counts_from_its_frame(lang, marked):
    text, expected = read_example(marked)
    found = Tagger(lang).annotate(text, DATE)
    assert agrees(expected, found), write_example(text, found)


@pytest.mark.parametrize(("lang", "header"), HEADERS)
def test_a_quoted_message_counts_from_its_own_header(lang, header):
    word = TOMORROW[lang]
    text = f"Ok, {word}.\n\n{header}Ok, {word}?"
    assert values_of(word, text, lang) == ["2019-03-15", "2019-03-02"]


def test_a_reply_between_quoted_lines_is_the_writers_own():
    text = (
        "On 5 March 2019, Sales wrote:\n> Come tomorrow.\n>\n> On 1 March 2019, Depot wrote:\n"
        ">> Shut tomorrow.\n>\n> Or tomorrow?\n\nI come tomorrow."
    )
    assert values_of("tomorrow", text, "en") == [f"2019-03-{day:02}" for day in (6, 2, 6, 15)]


def test_a_domain_is_a_strong_preference():
    text = "In 1812 she sailed. She landed in October."
    by_domain = [values_of("October", text, "en", domain=d) for d in ("auto", "news", "narrative")]
    assert by_domain == [["1812-10"], ["2018-10"], ["1812-10"]]


@pytest.mark.parametrize(
    ("lang", "text", "event", "dated"),
    [
        ("en", "He fled three days after the storm.", "storm", "2015-05-05"),
        ("en", "He woke two days after the operation.", "surgery", "2015-05-04"),
        ("it", "Fuggì tre giorni dopo la frana.", "frana", "2015-05-05"),
    ],
)
def test_an_event_has_the_date_that_is_passed_or_none(lang, text, event, dated):
    tagger = Tagger(lang)
    assert tagger.annotate(text, DATE)[0].value == "XXXX-XX-XX"
    assert tagger.annotate(text, DATE, anchors={event: "2015-05-02"})[0].value == dated


def test_a_passed_anchor_outweighs_the_text():
    text = "The storm came on 9 June 2014. He fled three days after the storm."
    given = {"storm": datetime.date(2015, 5, 2)}
    assert Tagger("en").annotate(text, DATE)[-1].value == "2014-06-12"
    assert Tagger("en").annotate(text, DATE, anchors=given)[-1].value == "2015-05-05"


def test_a_rule_sets_an_anchor_that_another_uses(write):
    rules = write(
        "mine/grammar/en/chains.yaml",
        """\
format: 2
rules:
  - name: baseline-date
    left: baseline
    match: DATE
    makes: DATE
    means: sets_anchor(anchor("baseline"), DATE)
    examples: [Baseline <2 May 2015>.]
  - name: numbered-checkup
    match: checkup NUMBER
    makes: DATE
    means: offset(1, duration(NUMBER, day), anchor("baseline"))
    examples: [<Checkup 9>.]
""",
    )
    text = "Baseline 2 May 2015. A rash on 20 June 2015. Checkup 9 was missed."
    assert Tagger("en", grammar=rules.parents[2]).annotate(text, DATE)[-1].value == "2015-05-11"


def test_only_a_close_second_reading_is_an_alternative():
    guess, sure = Tagger("en").annotate("Signed 3/5/2017. Open Monday", DATE)[::-1]
    assert (sure.value, sure.alternatives) == ("2017-03-05", ())
    assert {guess.value, *guess.alternatives} == {"2019-03-11", "2019-03-18"}


def test_the_schemes_agree_on_every_day():
    text = "In 1812 she sailed. On 3 May she landed, and on the next day she wrote home."
    values = [[t.value for t in Tagger("en", scheme=s).annotate(text, DATE)] for s in SCHEMES]
    assert values == [["1812", "1812-05-03", "1812-05-04"]] * 2
