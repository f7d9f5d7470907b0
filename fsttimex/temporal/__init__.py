"""Partial times, durations and sets: their arithmetic and notation."""
