# How the names of songs, albums and artists are written, against how they are said.

article: the
ampersand: and
# Words before a number, by the way that they are said. A name is the same with or without them.
number_labels: {"no": number, nr: number, number: number, vol: volume, volume: volume, pt: part, part: part, op: opus, opus: opus}
# Signs that stand for a letter inside a word: P!nk, Ke$ha.
signs: {"!": i, $: s, "@": a}
# Said for the zero in "nineteen oh one".
zero: oh
