"""Self-contained HTML pages: no script, and nothing to fetch."""

from fsttimex.report.differences import differences_page

__all__ = ["differences_page"]
