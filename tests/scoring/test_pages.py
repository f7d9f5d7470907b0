import os
import shutil
import subprocess
from datetime import date

import pytest
from lxml import html

from fsttimex import Tagger, Timex
from fsttimex.formats.document import Document
from fsttimex.report.annotations import TAGS, tagged_passage
from fsttimex.report.passages import pages

MARKUP = '</div><script>document.title = "run"</script> & <b>bold</b>'
TEXT = f"Apre domani. {MARKUP} Chiuse nel 1998 per tre anni."


def annotation_page(documents):
    (page,) = pages(TAGS, [tagged_passage(*tagged) for tagged in documents])
    return page


@pytest.fixture
def document():
    return Document(id="notice", text=TEXT)


def timex(words, **fields):
    start = TEXT.index(words)
    return Timex(start=start, end=start + len(words), text=words, type="DATE", **fields)


@pytest.fixture
def nested_page(document):
    outer = timex("Apre domani", value="OUTER", rule='"><script>')
    return annotation_page([(document, [outer, timex("domani", value="INNER", rule="next-day")])])


@pytest.fixture
def browser(tmp_path):
    """Loads a page in Chromium, and gives what a JavaScript expression over `page` is there."""
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("chromium is not on the PATH")

    def evaluate(page, expression):
        (tmp_path / "page.html").write_text(page, encoding="utf-8")
        # The pages allow no script of their own, so the probe looks in from a frame around them.
        probe = tmp_path / "probe.html"
        probe.write_text(
            '<iframe src="page.html" width="1100" height="700"></iframe><output></output><script>'
            "onload = () => { const page = frames[0].document, style = frames[0].getComputedStyle;"
            f"document.querySelector('output').textContent = {expression} }}</script>"
        )
        flags = [
            *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
            *("--disable-background-networking", "--disable-component-update"),
            *("--allow-file-access-from-files", f"--user-data-dir={tmp_path / 'profile'}"),
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        command = [chromium, *flags, "--dump-dom", probe.as_uri()]
        dom = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
        return html.fromstring(dom.decode()).findtext(".//output")

    return evaluate


def test_text_stays_text_and_tags_nest(nested_page):
    page = html.fromstring(nested_page)
    assert page.find_class("text")[0].text_content() == TEXT
    assert page.xpath("//mark/mark/text()") == ["domani"]
    assert not page.xpath("//script | //*[@src] | //link")


def test_timeline_is_in_calendar_order(document):
    timexes = Tagger("it").annotate(TEXT, date(2021, 3, 10))
    page = html.fromstring(annotation_page([(document, timexes)]))
    assert page.xpath("//table//code/text()") == ["1998", "2021-03-11"]
    for link in page.xpath("//table//a"):
        assert page.get_element_by_id(link.get("href")[1:]).text == link.text


def test_a_browser_shows_the_note_of_the_focused_tag_alone(nested_page, browser):
    shown = browser(
        nested_page,
        "(page.querySelector('mark mark').focus(), [page.title, page.body.innerText,"
        " ...[...page.querySelectorAll('mark')].map(m => style(m, '::after').content)].join('¦'))",
    )
    title, text, outer_note, inner_note = shown.split("¦")
    assert title == "Time expressions" and MARKUP in text
    assert outer_note == "none"
    assert "INNER" in inner_note and "next-day" in inner_note


def test_a_browser_filters_the_errors_by_kind(files, score, browser):
    reference = files.timeml("r.tml", "Not &lt;script&gt; [now|A]. We may.")
    system = files.timeml("s.tml", "Not &lt;script&gt; now. We [may|B].")
    page = files.folder / "errors.html"
    assert score(reference, system, "--html", page).status == 0
    text = browser(
        page.read_text(encoding="utf-8"),
        "(page.querySelector('#show-false-alarm').click(), page.body.innerText)",
    )
    assert "Not <script> now." in text
    assert "We may." not in text


def test_diff_page_has_the_verdicts(files, command):
    old, new = files.timeml("o.tml", "[now|A]"), files.timeml("n.tml", "[now|B]")
    page = files.folder / "changes.html"
    assert command("diff", old, new, "--ref", new, "--html", page).status == 0
    (card,) = html.parse(page).getroot().find_class("difference")
    assert {"changed", "better"} <= set(card.classes)
