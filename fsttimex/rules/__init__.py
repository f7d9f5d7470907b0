"""From YAML to checked rules to a compiled cascade."""
