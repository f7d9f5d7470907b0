"""Users' text made fit for XML."""

import re

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_safe(text: str) -> str:
    """Each character that XML forbids becomes a blank, so that offsets hold."""
    return _FORBIDDEN.sub(" ", text)


def escaped(text: str) -> str:
    """Escapes only what XML demands: tools that compare the text with its source need a bare >."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;")
