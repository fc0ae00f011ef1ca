"""`exacto scores`: one device's scores, and a whole shelf's archive and leaderboard."""
