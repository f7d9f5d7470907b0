"""Self-contained HTML pages: no script, and nothing to fetch."""

from fsttimex.report.annotations import annotation_page
from fsttimex.report.differences import differences_page

__all__ = ["annotation_page", "differences_page"]
