"""`exacto card`: the rules for the guests' table, and a crib sheet for the staff."""
