def fail():
    """Makes the turn fail, for a room that the built-in tool has only reported."""
    raise LookupError("unreached")
