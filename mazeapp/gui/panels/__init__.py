"""The side panels, built from what the mode declares."""
