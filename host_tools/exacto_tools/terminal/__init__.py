"""Talking to whoever runs a command: its options, its messages, its tables and its errors."""
