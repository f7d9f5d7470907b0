"""The tools of a grammar writer: check, explain, gaps and init."""
