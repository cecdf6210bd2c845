"""A home behind Home Assistant: what its devices are called, and the tools that read and control them."""
