"""Searching: a problem's rules in plain Python, one compiled search that agrees with them, and a few faster ones."""
