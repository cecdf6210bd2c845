"""The HTTP API, the console and the Wyoming services."""
