"""Accuracy and speed benchmarks. See docs/benchmarks.md."""
