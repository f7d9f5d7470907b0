"""Tells a web page's own text from the site around it. What is in doubt stays.

Extractors of articles look for prose. They drop <time> elements, captions and short lines such as
"Deadline: 3 May", which are what a temporal tagger is after.
"""

from __future__ import annotations

import re

from lxml import etree

from fsttimex.formats.readers.html_text import Element, is_shown

_FURNITURE_TAGS = {"nav", "footer", "aside", "menu", "dialog"}
_FURNITURE_ROLES = {
    *("navigation", "banner", "contentinfo", "complementary", "search", "menu", "menubar"),
    *("dialog", "alertdialog"),
}
# The classes and ids with which sites mark the same things.
_FURNITURE_NAME = re.compile(
    r"(?:^|[\s_-])(?:(?:top|main|site|page|sub)?(?:nav|navbar|navigation|menu|footer)|sidebar"
    r"|masthead|topbar|breadcrumbs?|cookies?|consent|copyright|share|sharing|related|comments"
    r"|newsletter|advert|advertisement|ads|pagination)(?:$|[\s_-])",
    re.IGNORECASE,
)
# Names that only describe the element: "has-sidebar", "tag-cookies".
_DESCRIPTION = re.compile(r"(?<!\S)(?:has|with|no|is|tag|category)[_-]\S*", re.IGNORECASE)
_LINKS_OF_A_MENU = 3


def main_parts(root: Element) -> list[Element]:
    """The headline and the elements that hold the text. Their furniture is marked as hidden."""
    sizes = _sizes(root)
    marked = [e for e in sizes if (e.tag == "main" or e.get("role") == "main") and sizes[e]]
    stories = [e for e in sizes if e.tag == "article" or e.get("itemprop") == "articleBody"]
    around_main = {outer for main in marked for outer in (main, *main.iterancestors())}
    in_content = {inner for outer in _outermost(marked + stories) for inner in outer.iter()}
    for element in sizes:
        if element not in around_main and (
            _is_furniture(element, sizes[element] / (sizes[root] or 1))
            or (element not in in_content and _is_site_part(element, sizes))
        ):
            element.set("hidden", "")
    sizes = _sizes(root)
    stories = _outermost([story for story in stories if story in sizes])
    parts = _outermost([main for main in marked if main in sizes])
    if not parts and stories and 2 * sum(map(sizes.__getitem__, stories)) >= sizes[root]:
        parts = stories
    if not parts:
        return [root]
    if any(part.find(".//h1") is not None for part in parts):
        return parts
    return [*[element for element in sizes if element.tag == "h1"][:1], *parts]


def _sizes(root: Element) -> dict[Element, int]:
    """The elements that show, in the page's order, with the characters that show in each."""
    sizes: dict[Element, int] = {}
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            if element in sizes:
                inner = (sizes.get(child, 0) + _size(child.tail) for child in element)
                sizes[element] = _size(element.text) + sum(inner)
        elif element is root or is_shown(element):
            sizes[element] = 0
        else:
            walk.skip_subtree()
    return sizes


def _size(text: str | None) -> int:
    return len(text.strip()) if text else 0


def _outermost(elements: list[Element]) -> list[Element]:
    all_of_them = set(elements)
    return [e for e in dict.fromkeys(elements) if all_of_them.isdisjoint(e.iterancestors())]


def _is_furniture(element: Element, share_of_page: float) -> bool:
    if element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES:
        return True
    names = _DESCRIPTION.sub("", f"{element.get('id', '')} {element.get('class', '')}")
    # A wrapper may be named for the sidebar that it makes room for.
    return (
        bool(_FURNITURE_NAME.search(names))
        and element.tag not in ("html", "body", "h1", "h2", "h3")
        and element.find(".//h1") is None
        and not (share_of_page > 0.5 and len(element.findall(".//p")) > 1)
    )


def _is_site_part(element: Element, sizes: dict[Element, int]) -> bool:
    """A header without the headline, or a list of little but links."""
    if element.tag == "header" or element.get("id") == "header":
        return element.find(".//h1") is None
    if element.tag not in ("ul", "ol", "div", "td"):
        return False
    links = [sizes.get(link, 0) for link in element.iterfind("a")]
    links += [sizes.get(link, 0) for link in element.iterfind("*/a")]
    return len(links) >= _LINKS_OF_A_MENU and sum(links) >= 0.8 * sizes[element]
