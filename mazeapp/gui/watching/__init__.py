"""The answer, its replay, the search and the heat map."""
