"""What actions call."""
