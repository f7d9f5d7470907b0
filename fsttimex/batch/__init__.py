"""A run of `annotate` over many files."""
