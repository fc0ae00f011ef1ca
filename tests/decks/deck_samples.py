from places import SAMPLES

# Each was saved when its format was new. They must stay readable, so never rebuild them.
SAMPLE = SAMPLES / "format1.deck"
SAMPLE_2 = SAMPLE.with_name("format2.deck")
SAMPLE_3 = SAMPLE.with_name("format3.deck")  # for pixels that are not square
