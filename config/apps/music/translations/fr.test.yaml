with nothing playing:
  - {user: chanson suivante, plan: next, say: Rien n'est en cours de lecture.}
  - {user: mets une chanson de Barbara, outcome: failed, beliefs: {artist: Barbara}, mentions: [dossier de musique]}
  - {user: quelles sont mes stations de radio, say: Vous n'avez aucune station de radio.}
  - {user: ne mets pas de musique, outcome: not_understood}
  - {user: coupez la musique, plan: stop}
