"""The title, and what anyone can open from it."""
