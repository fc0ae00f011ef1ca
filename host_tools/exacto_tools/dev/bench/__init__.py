"""`exacto bench`: the figures of docs/figures.md."""
