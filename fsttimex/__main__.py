"""`python -m fsttimex`."""

import sys

from fsttimex.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
