"""Source documents in, annotations out."""
