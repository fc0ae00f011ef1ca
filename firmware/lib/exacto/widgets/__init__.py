"""What several screens share. A widget is never a destination."""
