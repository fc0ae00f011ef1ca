"""Files on the computer: where ours are, reading and writing others safely, and why that fails."""
