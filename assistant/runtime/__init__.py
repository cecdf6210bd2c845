"""Turn-taking, the loop, the clock, storage and settings."""
