"""Solve, check and show deck files. docs/decks.md gives the guarantee and the method."""
