"""Paints a maze and its overlays on any QPainter: the screen, a PNG, an SVG or a page."""
