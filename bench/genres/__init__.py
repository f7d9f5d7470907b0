"""Accuracy at first sight on text outside the news, and checklists of wordings."""
