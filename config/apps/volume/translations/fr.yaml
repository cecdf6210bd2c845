name: Volume

intents:
  set:
    sentences:
      - "mets le volume à {level}"
      - "[<put>|<raise>|<lower>] <volume> [à|au|sur] {level}"
      - "(règle|régler|réglez|change[r|z]|ajuste[r|z]) <volume>"
    examples: [règle le volume, je voudrais un autre niveau sonore]
  louder:
    sentences:
      - "<raise> ([{step}] <it>|<it> {step})"
      - "[parle[r|z]|<put> [<it>]|<volume>] [encore] [{step}] plus fort"
      - "(plus de (volume|son)|<volume> plus haut)"
      - "[c'est|<volume> est] [beaucoup|un peu] trop (bas|faible)"
      - "je [ne] t'entends (pas|rien|mal) [bien]"
    examples: [augmente le volume, mets l'enceinte plus fort, ce n'est pas assez fort]
  quieter:
    sentences:
      - "<lower> ([{step}] <it>|<it> {step})"
      - "[parle[r|z]|<put> [<it>]|<volume>] [encore] [{step}] (moins fort|plus (bas|doucement))"
      - "(moins de (volume|son)|pas si fort)"
      - "[c'est|<it> est|tu (es|parles)|vous (êtes|parlez)] [beaucoup|un peu] trop (fort[e]|bruyant[e])"
    examples: [diminue le volume, mets l'enceinte moins fort, arrête de crier]
  mute:
    sentences:
      - "(coupe[r|z]|éteins|éteindre|désactive[r|z]) <volume>"
      - "[<put> [<it>|toi|vous] en] (sourdine|[mode] muet)"
      - "((<put> [<it>|toi|vous] en|active[r|z] le) [mode] silencieux|mode silencieux|active[r|z] (la sourdine|le mode muet))"
    examples: [coupe le son de l'enceinte, ne fais plus de bruit]
  unmute:
    - "(remets|remettre|remettez|rétablis|rétablir|réactive[r|z]|active[r|z]|rallume[r|z]) <volume>"
    - "(enlève|enlever|désactive[r|z]) (la sourdine|le mode (muet|silencieux))"
  status:
    sentences: ["(quel est|à combien est) le (volume|niveau sonore) [actuel]"]
    examples: [à quel niveau est réglé le son]

rules:
  volume: "[le|ton] (volume|son) [de l'enceinte|du haut-parleur|(des|sur les) haut-parleurs|de la musique]"
  it: "(<volume>|la musique|l'enceinte|le haut-parleur|ta voix)"
  put: "(mets|mettre|mettez|règle|régler|réglez|passe[r|z])"
  raise: "(monte[r|z]|augmente[r|z]|hausse[r|z])"
  lower: "(baisse[r|z]|diminue[r|z]|réduis|réduire|réduisez)"

classes:
  amount:
    phrases:
      - {say: "[niveau] {number}", value: "number * 10 if number <= 10 else number"}
      - "{number} (pour cent|%)"
  level:
    100: [maximum, fond]
    50: [la moitié]
    10.0: [minimum]
  step:
    phrases:
      - "de {amount}"
      - {say: un peu, value: "10"}
      - {say: beaucoup, value: "30"}

texts:
  set the volume: régler le volume
  To what level, out of ten?: À quel niveau, sur dix ?
  Sorry, the volume goes up to ten, or a hundred percent.: Désolé, le volume va jusqu'à cent pour cent.
  Volume {{ volume.percent }} percent.: Volume à {{ volume.percent }} pour cent.
  Muted.: Son coupé.
  Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.:
    Les heures calmes le limitent à {{ volume.limit }} jusqu'à {{ volume.until | time }}.
  turn the volume up: monter le son
  turn the volume down: baisser le son
  mute the sound: couper le son
  unmute the sound: remettre le son
  tell the volume: donner le volume
