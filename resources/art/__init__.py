"""Draws the cards, chips and icon of Holecard."""
