"""Answering a maze: solving it, explaining a No, and putting that into words for a judge or a person."""
