# The English file explains each key.
endings: [es, e, s]
vague: [cosa, eso, lo, tarea, elemento, de, del, para, con, ese, esa, este, esta]
