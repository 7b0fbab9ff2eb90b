"""The middle of the window: the grid, its rulers and minimap, the banner and the timeline."""
