"""A run of `annotate` or `extract` over many files."""
