import gzip
from datetime import datetime
from email.message import EmailMessage
from zoneinfo import ZoneInfo

import pytest

from fsttimex.formats.reading import documents_or_errors, read_documents
from fsttimex.formats.settings import ReadSettings

DATE = "Thu, 14 Mar 2019 23:50:00 -0500"
SUBJECT, BODY = "Riunione di lunedì", "Ci vediamo martedì, all’una."


def mail(body=BODY, subject=SUBJECT, date=DATE, **content):
    message = EmailMessage()
    message["From"], message["Date"], message["Subject"] = "ada@example.org", date, subject
    message.set_content(body, **content)
    return message


def with_attachments():
    message = mail()
    message.add_alternative("<p>Un’altra versione</p>", subtype="html")
    message.add_attachment("Nel 1999", filename="note.txt")
    message.add_attachment(b"\0\1", maintype="image", subtype="png")
    return message


@pytest.fixture
def read(write):
    def only(content, **settings):
        (document,) = read_documents(write("a.eml", content), ReadSettings(**settings))
        return document

    return only


@pytest.mark.parametrize(
    "saved",
    [
        bytes(mail(cte="base64")),
        bytes(mail(cte="quoted-printable", charset="cp1252")),
        bytes(mail(cte="8bit", charset="cp1252")).replace(b"cp1252", b"iso-8859-1"),
        bytes(mail(cte="8bit")).replace(b'utf-8"', b'no-such"'),
        bytes(mail(f"<style>p {{}}</style><p>{BODY}</p>", subtype="html")),
        bytes(with_attachments()),
        bytes(mail()).replace(b"\n", b"\r\n"),
        f"\nSubject: {SUBJECT}\nDate: {DATE}\n\n{BODY}".encode("utf-8-sig"),
        f"Subject: {SUBJECT}\nDate: {DATE}\n\n{BODY}".encode("cp1252"),
    ],
    ids=range(9),
)
def test_the_subject_and_the_decoded_body(saved, read):
    document = read(saved)
    assert (document.text, document.date) == (f"{SUBJECT}\n\n{BODY}", datetime(2019, 3, 14, 23, 50))


@pytest.mark.parametrize(
    "date", [DATE, "15 Mar 19 04:50 -0000", "Fri, 15 Mar 2019 05:50:00 CET", "2019-03-15T04:50Z"]
)
def test_the_date_is_converted_to_the_zone(date, read):
    document = read(f"Date: {date}\n\nieri", zone=ZoneInfo("Europe/Rome"))
    assert document.date == datetime(2019, 3, 15, 5, 50)


def test_a_broken_date_loses_no_message(read):
    document = read("Date: soon\nMessage-ID: <1@x>\n\nieri", id_field="message-id", carry=("To",))
    assert (document.id, document.date, document.carried) == ("<1@x>", None, {"To": None})


def test_quoted_and_forwarded_parts_keep_their_marks_and_headers(read):
    message = mail("<div>Sì.</div><blockquote>Vieni<br>domani?</blockquote>", subtype="html")
    message.add_attachment(mail("Parto oggi.", "Viaggio", "Fri, 01 Mar 2019 09:00:00 +0100"))
    assert read(bytes(message)).text.split("\n\n")[1:] == [
        "Sì.",
        "> Vieni\n> domani?",
        "From: ada@example.org\nDate: Fri, 01 Mar 2019 09:00:00 +0100\nSubject: Viaggio",
        "Parto oggi.",
    ]


def test_flowed_text_may_break_a_word(read):
    saved = "Content-Type: text/plain; format=flowed; delsp=yes\n\n> Parte do \n> mani  \n> sera"
    assert read(saved).text == "> Parte domani sera"


def test_a_mailbox_is_cut_only_at_its_envelopes(write):
    bodies = ["Hello.\n\nFrom Monday at 9:30 we are open.\n>From then on, daily.", "Bye."]
    envelope = b"From ada@example.org Thu Mar 14 23:50:00 2019\n"
    saved = b"\n".join(envelope + bytes(mail(body, "Hours")) for body in bodies)
    found = read_documents(write("box.mbox.gz", gzip.compress(saved)))
    assert [(document.id, document.text) for document in found] == [
        ("box-1", "Hours\n\n" + bodies[0].replace(">", "")),
        ("box-2", "Hours\n\nBye."),
    ]


@pytest.mark.parametrize("content", ["", "Just some words.\n"])
def test_what_is_no_mail_is_refused(content, write):
    (error,) = documents_or_errors(write("a.eml", content), ReadSettings())
    assert "a.eml: no mail" in str(error)
