"""Judging a program's output, and running the program."""
