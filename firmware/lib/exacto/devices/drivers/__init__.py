"""One file a part. A device file puts them together."""
