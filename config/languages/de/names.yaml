# The English file explains each key.
endings: [ern, en, er, e, "n", s]
vague: [ding, dings, sache, zeug, eintrag, aufgabe, punkt, mit, für, wegen, von, vom, dieses, diese, diesen]
