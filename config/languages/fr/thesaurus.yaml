# What matching by meaning must know of French words. The English file explains each key.
endings: [ez, er, es, e, s, x]
# Elided words, which are no part of the next.
beginnings: ["l'", "d'", "j'", "m'", "t'", "s'", "c'", "n'", "qu'"]

synonyms:
  - [mets, met, mettre, mettez, règle, définis, définir, définissez, programme, configure, fixe, planifie]
  - [démarre, lance, commence]
  - [arrête, stoppe, stop, termine]
  - [allume, active, allumée]
  - [éteins, éteint, éteindre, éteignez, éteigne, éteinte, désactive, coupe]
  - [ouvre, ouvrir, ouvrez]
  - [augmente, monte, hausse]
  - [baisse, diminue, réduis, réduit, réduire, réduisez, abaisse]
  - [supprime, enlève, retire, efface, détruis, détruire]
  - [fais, faire, faites, crée, créer, créez, prépare]
  - [change, modifie, ajuste]
  - [ajoute, rajoute]
  - [choisis, choisir, sélectionne]
  - [montre, affiche]
  - [dis, dit, dire, dites, indique]
  - [donne, apporte]
  - [joue, écoute]
  - [veux, voudrais, aimerais, souhaite, besoin]
  - [actuel, actuelle]
  - [quel, quelle, quels, quelles]
  - [froid, gèle]
  - [est, sont, suis, était, étaient]
  - [ai, as, avons, avez, ont]
  - [va, sera, vais, vont]

names:
  - [télévision, télé, tv, téléviseur]
  - [chanson, morceau, titre, piste]
  - [lumière, lampe, éclairage]
  - [minuteur, minuterie, chrono]
  - [photo, image]
  - [agenda, calendrier, planning]
  - [article, élément, objet]

opposites:
  - - [allume, démarre, reprends, reprendre, joue, mets, fais, ajoute, réserve, commande]
    - [éteins, arrête, pause, annule, supprime, vide, quitte]
  - - [augmente, haut, éclaircis, éclaircir, accélère, allonge]
    - [baisse, bas, tamise, atténue, assombris, assombrir, ralentis, ralentir, raccourcis]
  - [[plus], [moins]]
  - [[ouvre], [ferme]]
  - [[verrouille], [déverrouille]]
  - [[connecte], [déconnecte]]
  - [[achète], [vends, vendre]]
  - [[suivant, suivante], [précédent, précédente]]
  - [[clair, claire, lumineux, lumineuse], [sombre]]
  - [[chaud], [froid]]
  - [[fort, forte], [doucement, faible]]

antonyms: [[allume, éteins], [allumer, éteindre], [allumez, éteignez], [monte, baisse], [monter, baisser], [monte, descends],
  [augmente, diminue], [augmente, baisse], [augmenter, diminuer], [ouvre, ferme], [ouvrir, fermer], [ouvrez, fermez],
  [démarre, arrête], [ajoute, enlève], [ajoute, retire], [plus, moins], [chaud, froid], [tôt, tard], [suivant, précédent],
  [suivante, précédente], [oui, non], [gauche, droite]]
negative_prefixes: [dé, dés]
# A complaint with one of these asks for the opposite of a command with it.
degrees: [fort, faible, bas, haut, clair, sombre, chaud, froid]
# These say which way a degree is meant.
comparisons: [plus, moins, trop, assez]

implied: [mets, fais, donne, veux, dis, montre, commande]
statements: [est, ai, va]
subjects: [je, j, nous, "on"]
persons: [je, nous, tu, vous, "on", il]
modals: [devrais, faut, puis, suis, aurai]
selectors: [tout, tous, toute, chaque, seulement, autre, premier, première, dernier, dernière, prochain, suivant, précédent, ancien,
  moitié, ou, si, encore, même, reste]
pronouns: [celui, celle, ceux, celles, lui]
relatives: [ça, cela, qui]

remark_starts: [je, j, nous, "on", il, elle, ils, elles, c, ça, le, la, les, l, mon, ma, mes, parce, car, puisque]
remark_openers: [parce, car, puisque, c est, il fait, je suis, on est]
wishes: [veux, préfère, garde, laisse, dois, faut, mets, allume, éteins]
reservations: [mais, dire, dit, blague, plaisante, plutôt, seulement, faux, attends]

subjects_of_requests:
  email: les e-mails
  news: les actualités
  transport_taxi: les taxis
  transport: les trajets
  social: les réseaux sociaux
  takeaway: les commandes de repas
  cooking: les recettes
  recommendation: les idées de sorties
  qa_stock: la Bourse
  qa_currency: les taux de change
  qa: la culture générale
  play_game: les jeux
  play_podcasts: les podcasts
  play_audiobook: les livres audio
  general_joke: les blagues
  calendar: le calendrier
  weather: la météo
  iot: cet appareil

narrators:
  - "[si|quand] (l'utilisateur|l'utilisatrice|le client|la cliente|la personne|l'invité[e])"
  - "(demande|dit|veut savoir) [si|que]"
givings:
  - "[a] [clairement] (donne|donné|dit|indique|indiqué) (son|sa|un|une)"
values:
  nom: [je m'appelle Alex, je suis Sam, mon nom est Chris]
  âge: [j'ai trente ans, j'ai 45 ans]
  adresse: [j'habite au 12 rue de la Gare]
voices: {l'assistant: toi, son: mon, sa: ma, ses: mes, il: je, elle: je}
addressees: [tu, toi, ton, ta, vous, votre]
reports:
  l'assistant: [qui es-tu, es-tu un robot, comment tu t'appelles, pourquoi tu demandes ça]
  erreur: [c'est faux, tu te trompes]
  confirme: [tout est correct, ça me va]
  refuse: [je refuse, je préfère ne pas le dire, ça ne te regarde pas]
  plus de: [c'est tout, rien d'autre]
agreements: [oui, accord, accepte, confirme, approuve, veut, correct, intéressé, satisfait]
refusals: [refuse, décline, rejette, conteste, annule, faux, incorrect, erreur]
