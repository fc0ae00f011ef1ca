"""Dealing and judging. No hardware and no words, so it runs on any Python."""
