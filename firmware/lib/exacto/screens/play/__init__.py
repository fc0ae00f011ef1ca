"""The screens of a game, from the hand-over to the final scores."""
