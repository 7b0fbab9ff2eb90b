"""Choosing a problem, setting its parameters, and writing one's own."""
