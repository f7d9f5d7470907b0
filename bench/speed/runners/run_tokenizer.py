"""Bare tokenizing: the practical limit of any tagger written in Python."""

import re

from bench.speed.runners.protocol import serve

if __name__ == "__main__":
    serve(lambda text, _: re.findall(r"[^\W\d]+'?|\d+|\S", text), lambda *_: [])
