"""Faults of names and types across a loaded language."""
