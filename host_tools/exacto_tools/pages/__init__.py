"""Web pages in the game's own look, each with its font and its pictures inside."""
