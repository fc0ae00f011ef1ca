"""Commands for those who work on the game: the benchmark, the soak and the gallery."""
