"""Score backups, which both `exacto scores` and `exacto flash` write."""
