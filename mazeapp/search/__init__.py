"""Searching: a mode's plain rules, the readable search over them, and the compiled kernels that agree with it."""
