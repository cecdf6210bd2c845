name: Musique

intents:
  play:
    sentences:
      - mets de la musique
      - "(<play>|allume[r|z]|démarre[r|z]) <some_music> [{shuffled}]"
      - "((joue[r|z] [moi]|écouter) (quelque chose|n'importe quoi)|<play> (une chanson|un morceau)|(un peu de|de la) musique|musique)"
      - "<play> <songs> (de|du|des|par) <artist> [{shuffled}]"
      - "<play> <work> [{shuffled}]"
      - "(<play>|démarre[r|z]) <a_playlist> [{shuffled}]"
      # "Mets" and "lance" serve for anything, so an unknown name needs a verb of listening.
      - "(joue[r|z|s] [moi|nous]|me jouer|écouter|écoutons|entendre|(fais|faites) (moi|nous) écouter) [du] {text:name} [par <artist>|de {artist}]"
    examples: [j'ai envie d'écouter de la musique]
  tune:
    sentences:
      - mets une station de radio
      - "(<play>|allume[r|z]|(passe[r|z]|mets|mettez) (sur|à)|(mets|mettre|mettez) la radio sur) [[la] <station_word>] {station} [à la radio]"
      - "(<play>|démarre[r|z]|allume[r|z]|capte[r|z]) ((la|ma) (station [de radio]|chaîne de radio) <station>|<station> à la radio|[la] radio {text:station})"
      - "(règle|régle(r|z)|mets|mettre|mettez|change[r|z]) (la|ma) <station_word> sur <station>"
      - "((joue[r|z]|écoute[r|z]|lance[r|z]|démarre[r|z]) la radio|<play> (une|la dernière|un peu de) <station_word>)"
    examples: [j'ai envie d'écouter la radio, trouve-moi une station de radio]
  radio_on: ["(allume[r|z]|(mets|met|mettre|mettez) [moi|nous]|ouvre|active[r|z]) la radio [en marche]"]
  radio_off: ["<stop> la radio"]
  playlists: ["(<which_are> <playlist_words>|quelles <playlist_words> (ai je|j'ai|avons nous|as tu|y a t il))"]
  stations: ["(<which_are> <station_words>|quelles <station_words> (ai je|j'ai|avons nous|as tu|connais tu|y a t il))"]
  next:
    sentences:
      - chanson suivante
      - "[<play>|passe[r|z] (à|au)] [le|la] ((<song>|station|musique) (suivant[e]|d'après)|prochain[e] <song>|suivant[e])"
      - "((passe[r|z]|saute[r|z]|zappe[r|z]) (ce|cette) <song>|change[r|z] de (<song>|musique|station|radio)|[<play>] (un|une) autre (<song>|station))"
    examples: [passe à la chanson suivante]
  previous:
    - "[<play>|remets|remettez|(reviens|revenez|revenir|retourne[r|z]) (à|au)] [le|la] ((<song>|station|musique) (précédent[e]|d'avant)|précédent[e])"
  again:
    - "(rejoue[r|z]|recommence[r|z]|répète|redémarre[r|z]|remets|remettre|remettez) <this> <song> [(depuis le|au|du) début]"
    - "((reprends|joue[r|z]|relance[r|z]) <this> <song> (depuis le|au|du) début|(reviens|revenez) au début (de|du) [<this>] <song>)"
  identify:
    sentences:
      - "quelle est cette chanson"
      - "(quel[le] est|c'est quoi|qu'est ce que c'est que|comment s'appelle) [le (nom|titre) (de|du)] [<this>] (<song>|musique) [<on_now>]"
      - "((qu'est ce qui|quel[le] (<song>|musique|station)) (passe|joue|est en train de (passer|jouer))|qu'est ce que (j'écoute|on écoute|tu joues)|on écoute quoi) [là|en ce moment|actuellement]"
      - "((donne[z]|dis|dites) moi|me (dire|donner)) (le (nom|titre) (de|du) [l'artiste de] [<this>]|quel[le] est <this>) (<song>|musique) [<on_now>]"
      - "(qui (chante|a chanté|interprète|joue) [ça|<this> <song>] [<on_now>]|(c'est qui qui|qui est ce qui) chante|(de qui est|qui est (le chanteur|l'artiste) de) <this> <song>)"
    examples: [comment s'appelle cette chanson, dis-m'en plus sur ce morceau]
  pause: ["(pause|(mets|mettre|mettez) [<music>] (en|sur) pause|(mets|mettre|mettez) en pause <music>|(pause|suspends|suspendre|suspendez) <music>|(fais|faites) [une] pause)"]
  resume: ["((reprends|reprendre|reprenez|continue[r|z]) [<music>]|(relance[r|z]|remets|remettre|remettez) (la musique|la lecture)|lecture)"]
  stop_music:
    sentences: ["(<stop> <music>|stop [la] musique|je [ne] veux plus de musique)"]
    examples: [arrête la musique]
  stop_it: ["(stop|arrête[z]|silence|ça suffit|tais toi|taisez vous)", "<stop> (ça|la)"]
  rescan: ["((actualise[r|z]|(mets|mettre|mettez) à jour) (ma|la) (musique|bibliothèque [musicale]|discothèque)|cherche[r|z] (de la nouvelle musique|les nouveaux morceaux))"]

rules:
  play: "((joue[r|z|s]|mets|met|mettre|mettez|lance[r|z]|passe[r|z]|lis|lire|diffuse[r|z]) [moi|nous]|me (mettre|jouer|passer)|écoute[r|z]|écoutons|entendre|(fais|faites) (moi|nous) écouter)"
  stop: "(arrête[r|z]|stoppe[r|z]|coupe[r|z]|éteins|éteindre|éteignez)"
  some_music: "([de la|un peu de|[toute] ma|la|une] musique|(des|[toutes|tous] mes) (chansons|morceaux))"
  songs: "([de la|la|une] musique|(des|[toutes|tous] les) (chansons|morceaux|titres)|(une|un) <song>|quelque chose)"
  song: "(chanson|morceau|titre|piste)"
  this: "(ce|cette|le|la)"
  on_now: "([qui (passe|joue)|qu'on (entend|écoute)|que j'écoute] [là|en ce moment|actuellement]|en cours|actuel[le])"
  music: "((la|ma|cette) (musique|lecture)|<this> <song>)"
  station_word: "(station [[de] radio]|chaîne de radio|radio)"
  station_words: "(stations [de radio]|radios)"
  playlist_word: "(playlist|liste de lecture)"
  playlist_words: "(playlists|listes de lecture)"
  which_are: "(quelles sont|liste[r|z]|(montre[z]|donne[z]|dis) moi) (mes|les|nos)"
  work: >-
    ([du|de la|un peu de] {artist}|({title}|{album}) [(de|par) {artist}]|(le|la) <song> ({title}|{text:title}) [par <artist>|de {artist}]
    |l'album ({album}|{text:album}) [par <artist>|de {artist}]|(l'artiste|le groupe|le chanteur|la chanteuse) <artist>)
  a_playlist: "([ma|la|notre] {playlist}|[ma|la|notre] <playlist_word> [de] <playlist>)"

classes:
  shuffled:
    phrases:
      - {say: "(au hasard|en [mode|lecture] aléatoire|aléatoirement|dans le désordre)", value: "true"}

texts:
  play music: mettre de la musique
  play the radio: mettre la radio
  name the playlists: nommer les playlists
  name the radio stations: nommer les stations de radio
  play the next song: passer à la chanson suivante
  play the previous song: revenir à la chanson précédente
  start the song again: recommencer la chanson
  say what is playing: dire ce qui passe
  pause the music: mettre la musique en pause
  resume the music: reprendre la musique
  stop the music: arrêter la musique
  stop the radio: arrêter la radio
  look for new music: chercher de la nouvelle musique
  Sorry, I can't find {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' by ') }} in your music.:
    Désolé, je ne trouve pas {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' par ') }} dans votre musique.
  I have no music. Name a music folder in the settings.:
    Je n'ai pas de musique. Indiquez un dossier de musique dans les réglages.
  I'm still reading your music folder. Ask again in a moment.:
    Je suis encore en train de lire votre dossier de musique. Redemandez dans un instant.
  Sorry, none of that playlist's songs is in your music folder.:
    Désolé, aucun morceau de cette playlist n'est dans votre dossier de musique.
  Sorry, I found no music in your music folder.: Désolé, je n'ai rien trouvé dans votre dossier de musique.
  Playing {{ playing[playing.by] | trim('.') }}.: Voici {{ playing[playing.by] | trim('.') }}.
  Playing {{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.:
    Voici {{ playing.title }}{{ ', par ' ~ playing.artist if playing.artist }}.
  Playing {{ playing.title }}.: Voici {{ playing.title }}.
  "Which station{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?":
    "Quelle station{{ ' : ' ~ names.stations | any_of if names.stations | length < 6 }} ?"
  I have no radio stations. Name some in the settings.:
    Je n'ai aucune station de radio. Indiquez-en dans les réglages.
  Sorry, I have no station called {{ wanted }}.: Désolé, je n'ai aucune station nommée {{ wanted }}.
  Sorry, I cannot reach {{ station }}.: Désolé, je n'arrive pas à joindre {{ station }}.
  Sorry, {{ station }} sends nothing that I can play.: Désolé, {{ station }} ne diffuse rien que je puisse lire.
  I have lost the connection to {{ station }}.: J'ai perdu la connexion avec {{ station }}.
  "{{ station }} has stopped broadcasting.": "{{ station }} a cessé d'émettre."
  You have no playlists.: Vous n'avez aucune playlist.
  "{% set all = names.playlists %} You have {{ all | length }} playlist{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.playlists | some_of('playlist', 'playlists') }}"
  You have no radio stations.: Vous n'avez aucune station de radio.
  "{% set all = names.stations %} You have {{ all | length }} radio station{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.stations | some_of('station de radio', 'stations de radio') }}"
  Nothing is playing.: Rien n'est en cours de lecture.
  "{{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.":
    "{{ playing.title }}{{ ', par ' ~ playing.artist if playing.artist }}."
  There is nothing to resume.: Il n'y a rien à reprendre.
  Looking for new music.: Je cherche de la nouvelle musique.

snippets:
  some_of(all, one, several): >-
    Vous avez {{ 'une ' ~ one if all | length == 1 else all | length ~ ' ' ~ several }}{{ ', dont' if all | length > 10 else ' :' }} {{ all[:10] | all_of }}.
