"""From YAML to a cascade, by step: syntax, load, check, compile."""
