"""A rule-based temporal tagger. The names in `__all__` are the whole public library."""

from fsttimex.errors import FsttimexError
from fsttimex.tagger import Tagger
from fsttimex.timex import Timex

__version__ = "0.2.1"
__all__ = ["FsttimexError", "Tagger", "Timex", "__version__"]
