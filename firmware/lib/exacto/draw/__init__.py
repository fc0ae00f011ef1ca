"""Pictures, text and the table, on displayio."""
