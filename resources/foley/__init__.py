"""Synthesises the sounds of Holecard."""
