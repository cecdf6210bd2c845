"""One loader per file format, all into the one model, and the checks on it."""
