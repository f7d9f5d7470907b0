"""From text to spans with meanings."""
