# What may differ between a name and the words that call for it.

# Endings that a word has the same stem with or without.
endings: [ies, ie, "y", es, e, s]
possessive: "'s"
# Words that point at a thing and add nothing to its name: "the insurance thing".
vague: [thing, things, thingy, one, ones, item, entry, task, stuff, bit, about, with, for, that, this]
