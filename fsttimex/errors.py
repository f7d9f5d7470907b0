"""The errors that users can cause and mend."""


class FsttimexError(ValueError):
    """Bad input, a bad setting or a bad grammar. The message names the place and the cause."""
