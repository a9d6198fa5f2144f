"""Exact chances: of one contest, of a match played straight, and of the solved game."""
