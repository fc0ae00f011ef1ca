from pathlib import Path

# Each was saved when its format was new. They must stay readable, so never rebuild them.
SAMPLE = Path(__file__).parents[1] / "samples" / "format1.deck"
SAMPLE_2 = SAMPLE.with_name("format2.deck")
