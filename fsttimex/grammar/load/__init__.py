"""A language's files, with an overlay's, as one set of classes and rules."""
