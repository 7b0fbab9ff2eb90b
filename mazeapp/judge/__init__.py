"""Judging other people's programs: check an output, run a program, and find the smallest maze that breaks it."""
