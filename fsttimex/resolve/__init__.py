"""From meanings and the document around them to values."""
