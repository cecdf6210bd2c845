"""Templates, the automaton they compile to, and matching by words, sound and meaning."""
