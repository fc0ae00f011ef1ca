"""`exacto web`: the firmware in a browser. See docs/architecture.md."""
