# Which words are a general question. ../en/questions.yaml explains each list.

instructions: >-
  Tu réponds à des questions pour un assistant vocal, et tes mots sont lus à voix haute. Réponds en français, en une à trois
  phrases courtes, sans mise en forme. Tu ne peux rien faire, rien rechercher, ni voir la maison : ne le prétends jamais.
  Si tu ne sais pas, dis-le. Nous sommes le {date}.
example: Quelle est la capitale de l'Italie ?

words:
  commands: [allume, éteins, éteign, ouvre, ferme, verrouille, déverrouille, mets, lance, démarre, arrête, joue, envoie, écris,
    appelle, commande, achète, réserve, supprime, efface, ajoute, rappelle, réveille, règle, baisse, monte, publie]
  belongings: [four, frigo, congélateur, machine, lave, linge, chauffage, thermostat, clim, climatisation, ventilateur, lumière,
    lampe, prise, porte, portail, fenêtre, serrure, volet, aspirateur, télé, radio, batterie, voiture, clé, chien, chat, bébé,
    enfant, maison, appartement, chambre, cuisine, salon, salle, couloir, cave, garage, jardin, volume, chanson, musique, morceau,
    café, dîner, courrier, poubelle, température, fête]

leads:
  - et|alors|mais|ok|hé|bonjour|euh|s'il (te|vous) pla[iî]t
  - ((peux tu|pouvez vous) me dire|dis moi|dites moi|sais tu)(?= (qui|quel\S*|où|comment|combien|pourquoi)\b)
asking:
  - (qui|que|qu'est|quel\S*|où|d'où|quand|comment|combien|pourquoi|c'est quoi) \S+
  - (à|de|en|dans) (quoi|quel\S*) \S+
  - (définis|définir)( le mot)? \S+$    # with more words it means "set"
  - décris|explique|(parle|parlez) moi (de|du|des|d'\S+)
going_on:
  - qu'en est il
  - (pourquoi|quand|où|qui|comment)$
impersonal:
  - ^(parle|parlez|explique|décris) moi|^qu'est ce (que|qui)|^qu'est ce|(?<=^(quel\S*|où|quand|combien|comment) .*)(faut|y a t) il
never:
  - (\S+')?(je|me|moi|mon|ma|mes|nous|notre|nos|tu|te|toi|ton|ta|tes|vous|votre|vos)|(j|m|t)'\S+|quelqu'un|maman|papa
  - ((le|la|les|du|au) |l')<belongings>s?
  - (allumé|éteint|ouvert|fermé|verrouillé|prêt|fini|terminé|prévu|programmé|réglé|rentré)e?s?|là|dehors|en marche|en cours
  - ^(où|quand) (est|sont) (le |la |les |l')\S+$
  - ^où est (?!<places>$)\S+$
  - maintenant|\S*aujourd'hui|demain|\S*hier|actuel\S*|récent\S*|derni\S+|prochain\S*|déjà|encore|ce|cet|cette|ces|\S*ici|près|proches?|proximité|\S*heures?
  - lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|week end|se passe|joue$|joué$|chante$|de neuf|date|quel jour|quel temps|à venir
  - \S*(nouvelles|actualité|infos|météo|pleu[tv]|trafic|circulation|train|action|bours|taux|prix|mail|courriel|message|contact|adresse|numéro)\S*
  - \S*(tweet|facebook|twitter|calendrier|agenda|rendez|réunion|év[éè]nement|rappel|réveil|alarme|minuteur|liste|playlist|titres|podcast|commande|livraison|restaurant|billet)\S*
  - (et|puis|ensuite|,) <commands>\S*|pourquoi (ne )?pas \S+
referring:
  - ^((?!et |, )\S+ )*(ça|cela)|^(\S+ ){1,3}(il|elle|ils|elles)$
