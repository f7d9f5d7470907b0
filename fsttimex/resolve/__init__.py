"""From meanings to values: frames propose readings, preferences score them, the best wins."""
