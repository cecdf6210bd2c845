"""Plans, beliefs, contexts and questions. No I/O and no clock."""
