"""A rule-based temporal tagger. The names in `__all__` are the whole public library."""

from fsttimex.errors import FsttimexError
from fsttimex.timex import Timex

__version__ = "0.1.0"
__all__ = ["FsttimexError", "Timex", "__version__"]
