"""One small program per tagger, so that each is timed in a fresh process of its own.

A runner takes a language code as its first argument. Each line of its standard input is a date,
a tab and a percent-encoded text. For each it prints a JSON line with the `seconds` that tagging
took and the `timexes`, as [start, end, type, value] with offsets in code points.
"""
