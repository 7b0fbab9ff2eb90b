"""Changing the document: tools, the palette, the list of cases, and new mazes."""
