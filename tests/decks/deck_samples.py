from pathlib import Path

# Saved when format 1 was new. It must stay readable, so never rebuild it.
SAMPLE = Path(__file__).parents[1] / "samples" / "format1.deck"
