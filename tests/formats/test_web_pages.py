from datetime import date

import pytest

from fsttimex import FsttimexError
from fsttimex.formats.reading import read_documents
from fsttimex.formats.settings import ReadSettings

STORY = "<h1>Il ponte</h1><p>Chiude <b>lune</b>dì\n  sera.<br>Riapre a maggio.</p><p>Forse.</p>"
TEXT = "Il ponte\n\nChiude lunedì sera.\nRiapre a maggio.\n\nForse."
LINKS = "".join(f'<li><a href="/">{day}</a></li>' for day in ("Ieri", "Oggi", "Domani"))


@pytest.fixture
def read(write):
    def only(content, **settings):
        (document,) = read_documents(write("a.html", content), ReadSettings(**settings))
        return document

    return only


@pytest.mark.parametrize(
    "body",
    [
        STORY,
        f"<header>Oggi</header><nav>Ieri</nav><main>{STORY}</main><footer>© 2020</footer>",
        f"<div>Meteo</div><article>{STORY}<aside>Nel 1999</aside><script>1998</script></article>",
        f'<div id="top-menu">Oggi</div><div>{STORY}</div><div class="site_footer">2020</div>',
        f"<ul>{LINKS}</ul>{STORY}<p hidden>ieri</p><p style='display: none'>ieri</p><!-- ieri -->",
        f'<form><div class="wrap has-sidebar">{STORY}</div><div role="dialog">ieri</div></form>',
        STORY.replace("</h1>", "</h1><article>") + "</article>",
        f"</body></html>{STORY}",
    ],
    ids=range(8),
)
def test_the_main_text(body, read):
    assert read(f"<html><head><title>Sito</title></head><body>{body}</body></html>").text == TEXT


def test_links_and_cells_of_the_main_text_stay_apart(read):
    page = f"<main><ul>{LINKS}</ul><table><tr><td>14<td>marzo</table></main>"
    assert read(page).text.split("\n\n") == ["Ieri", "Oggi", "Domani", "14", "marzo"]


@pytest.mark.parametrize(
    "dating",
    [
        '<meta property="article:published_time" content="2019-03-14">',
        '<meta name="citation_date" content="2019"><meta name="DC.Date" content="14/03/2019">',
        '<script type="application/ld+json">{"@graph": [{"datePublished": "2019-03-14"}]}</script>',
        '<script type="application/ld+json">{</script><time pubdate datetime="2019-03-14"></time>',
        '<span itemprop="datePublished">14 marzo 2019</span>',
        '<article><header><time datetime="2019-03-14">Oggi</time></header>Testo</article>',
        '<p>Di Ada, <time datetime="2019-03-14">giovedì</time></p>',
    ],
    ids=range(7),
)
def test_the_day_of_publication_comes_before_that_of_a_change(dating, read):
    changed = '<meta property="article:modified_time" content="2020-01-01">'
    assert read(changed + dating + STORY).date == date(2019, 3, 14)


def test_a_time_in_a_sentence_does_not_date_the_page(read):
    assert read('<p>Apre <time datetime="2019-05-01">a maggio</time>.</p>').date is None


@pytest.mark.parametrize(
    ("declared", "encoding", "guessed"),
    [
        ("iso-8859-1", "cp1252", None),
        ("iso-8859-1", "utf-8", None),
        ("windows-1252", "utf-8", None),
        ("iso-8859-15", "utf-8", None),
        ("macintosh", "mac_roman", None),
        ("utf-8", "cp1252", "Windows-1252"),
    ],
)
def test_a_declared_encoding(declared, encoding, guessed, read):
    document = read(f'<meta charset="{declared}">{STORY}'.encode(encoding))
    assert (document.text, document.guessed_encoding) == (TEXT, guessed)


def test_fields_to_keep(read):
    document = read(f"<title>Sito</title>{STORY}", carry=("title", "text", "author"))
    assert document.carried == {"title": "Sito", "text": TEXT, "author": None}


def test_a_page_that_the_parser_gives_up_on_is_not_read_in_part(read):
    try:
        document = read("<p>ieri</p>" + "<div>" * 5000 + "oggi")
    except FsttimexError as error:
        assert "cannot be read to its end" in str(error)
    else:  # an older libxml2 has no limit of depth
        assert document.text == "ieri\n\noggi"


def test_a_page_without_text_is_not_taken_for_one_without_times(read):
    with pytest.raises(FsttimexError, match=r"a\.html: the page has no text"):
        read('<nav>Oggi</nav><div id="app"></div><script src="app.js"></script>')


def test_the_limit_counts_text_but_no_script(read):
    filler = "a " * 2_600_000
    assert read(f"<script>{filler}</script>{STORY}").text == TEXT
    with pytest.raises(FsttimexError, match=r"a\.html: the text has more than"):
        read(f"<script></script><p>{filler}")
