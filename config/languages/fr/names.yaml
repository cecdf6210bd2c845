# The English file explains each key.
endings: [es, e, s, x]
vague: [truc, chose, machin, celui, celle, tâche, élément, de, d, l, pour, avec, ce, cette, au, aux]
