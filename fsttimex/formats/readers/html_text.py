"""HTML as the text that a browser would show."""

from __future__ import annotations

import re

from lxml import etree

from fsttimex.errors import FsttimexError
from fsttimex.formats.markup import check_size

Element = etree._Element

_NEVER_SHOWN = {
    *("head", "title", "script", "style", "template", "noscript", "iframe", "object", "svg"),
    *("select", "button", "textarea", "video", "audio", "canvas", "rt"),
}
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BLOCKS = {
    *("p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "li", "ul", "ol", "dl", "dt", "dd", "pre"),
    *("table", "caption", "tr", "td", "th", "blockquote", "section", "article", "main", "header"),
    *("footer", "nav", "aside", "address", "figure", "figcaption", "hr", "form", "fieldset"),
    *("legend", "details", "summary", "center"),
}
_BLANKS = re.compile(r"[ \t\r\n\f]+")
_END_OF_PAGE = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_CODE = re.compile(r"<(script|style)\b(?:[^<]++|<(?!/\1))*+", re.IGNORECASE)
_LINE, _PARAGRAPH = 1, 2


def parse_html(markup: str, place: str) -> Element:
    check_size(_CODE.sub("", markup), place)
    parser = etree.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    # Browsers show what follows these end tags, and libxml2 may drop it.
    root = etree.fromstring(_END_OF_PAGE.sub("", markup).encode(errors="replace") or b" ", parser)
    if root is None:
        return etree.Element("html")
    if fatal := parser.error_log.filter_from_fatals():
        cause = fatal[0].message.partition(",")[0].strip()
        raise FsttimexError(f"{place}: the HTML cannot be read to its end: {cause}")
    return root


def is_shown(element: Element) -> bool:
    return not (
        element.tag in _NEVER_SHOWN
        or element.get("hidden") not in (None, "until-found")
        or _HIDDEN.search(element.get("style", ""))
    )


def text_of(root: Element, *, as_mail: bool = False) -> str:
    """A blank line parts the blocks. In mail, a <div> is a line, and > marks a <blockquote>."""
    page = _Lines()
    preformatted = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        step = 1 if event == "start" else -1
        if element is not root and not is_shown(element):
            if step > 0:
                walk.skip_subtree()
            else:
                page.write(element.tail, verbatim=preformatted > 0)
            continue
        if element.tag in _BLOCKS:
            page.end(_LINE if as_mail and element.tag == "div" else _PARAGRAPH)
        elif element.tag == "br" and step > 0:
            page.new_line()
        preformatted += step * (element.tag == "pre")
        page.depth += step * (as_mail and element.tag == "blockquote")
        if step > 0 or element is not root:
            page.write(element.text if step > 0 else element.tail, verbatim=preformatted > 0)
    return page.text()


class _Lines:
    def __init__(self) -> None:
        self.depth = 0
        self._parts: list[str] = []
        self._line_ends = _PARAGRAPH  # owed to the next word

    def end(self, line_ends: int) -> None:
        self._line_ends = max(self._line_ends, line_ends)

    def new_line(self) -> None:
        self._line_ends = min(self._line_ends + 1, _PARAGRAPH)

    def write(self, text: str | None, *, verbatim: bool) -> None:
        text = (text or "") if verbatim else _BLANKS.sub(" ", text or "")
        if not verbatim and (self._line_ends or self._parts[-1].endswith(" ")):
            text = text.lstrip(" \xa0")
        if text:
            margin = "> " * self.depth
            if self._line_ends:
                self._parts.append("\n" * self._line_ends + margin)
            self._parts.append(text.replace("\n", f"\n{margin}"))
            self._line_ends = 0

    def text(self) -> str:
        return "".join(self._parts).replace(" \n", "\n").strip()
