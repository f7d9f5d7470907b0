"""The text of grammar files as trees: YAML, patterns and expressions."""
