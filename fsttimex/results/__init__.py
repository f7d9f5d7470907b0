"""Resolved values as TIMEX2 or TIMEX3 tags, and as whole answers."""
