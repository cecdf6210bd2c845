name: Volumen

intents:
  set:
    sentences:
      - "pon el volumen a {level}"
      - "[<put>|<raise>|<lower>] <volume> [a|al|en|hasta [el]] {level}"
      - "(<put>|<raise>|<lower>) <it> (a|al|hasta [el]) {level}"
      - "(ajusta[r]|cambia[r]) <volume>"
    examples: [ajusta el volumen, quiero otro nivel de sonido]
  louder:
    sentences:
      - sube el volumen
      - "<raise> ([{step}] <it>|<it> {step}) [más]"
      - "(súbelo|súbela|súbele) [{step}] [más]"
      - "[habla[r]|ponlo|ponla|<put> <it>|<volume>] [{step}] más (alto|alta|fuerte)"
      - más volumen
      - "[está|<it> está] ((muy|demasiado) bajo|{too_low:step})"
      - "(no te (oigo|escucho) [bien]|no (se oye|oigo) [nada|bien]|habla (alto|fuerte))"
    examples: [aumenta el volumen, pon el altavoz más alto, no se oye lo suficiente]
  quieter:
    sentences:
      - baja el volumen
      - "<lower> ([{step}] <it>|<it> {step}) [más]"
      - "(bájalo|bájala|bájale) [{step}] [más]"
      - "[habla[r]|ponlo|ponla|<put> <it>|<volume>] [{step}] más (bajo|baja|bajito|suave|flojo|silencioso)"
      - "(menos volumen|no tan (alto|fuerte))"
      - "[está|<it> está] (muy|demasiado) (alto|alta|fuerte)"
    examples: [reduce el volumen, pon el altavoz más bajo, deja de gritar]
  mute:
    sentences:
      - "silencia [<it>] [<while>]"
      - "((quita|apaga|desactiva) <volume>|sin sonido|no quiero sonido) [<while>]"
      - "(pon [<it>] en <silent>|pon en <silent> <it>|(ponte|quédate) [en] <silent>|[pon|activa|enciende] [el] modo <silent>|silénciate) [<while>]"
      - "(silencio|cállate|no hables) <while>"
    examples: [deja el altavoz sin sonido, quédate en silencio]
  unmute:
    - "(activa[r]|reactiva[r]|pon|restablece[r]|vuelve a (poner|activar)) el sonido"
    - "(quita[r]|desactiva[r]) el [modo] silencio"
  status:
    sentences: ["(cuál es|a cuánto está|cómo está) el volumen [actual]"]
    examples: [en qué nivel está el sonido]

rules:
  volume: "[el|tu|mi] ([nivel (de|del)] (volumen|sonido)|audio) [del altavoz|de los altavoces|de la (música|bocina)|del (parlante|reproductor [de música])|de esta canción]"
  silent: "[modo] (silencio|silencioso|mudo)"
  while: "([durante|por] {duration}|hasta {time})"
  it: "(<volume>|la música|[el|mi] (altavoz|parlante)|[los|mis] altavoces|la bocina|la voz)"
  put: "(pon[er]|ajusta[r]|cambia[r]|deja[r])"
  raise: "(sube|subir|aumenta[r]|incrementa[r]|eleva[r])"
  lower: "(baja[r]|reduce|reducir|disminuye|disminuir)"

classes:
  amount:
    phrases:
      - {say: "[nivel] {number}", value: "number * 10 if number <= 10 else number"}
      - "{number} (por ciento|%)"
  # Kept out of the sentences of "louder", where "baja" would count as one of its own verbs.
  too_low:
    phrases: [{say: "(muy|demasiado) baja", value: "10"}]
  level:
    100: [máximo, tope]
    50: [la mitad]
    10.0: [mínimo]
  step:
    phrases:
      - "en {amount} [punto[s]]"
      - {say: un poco, value: "10"}
      - {say: mucho, value: "30"}

texts:
  set the volume: ajustar el volumen
  To what level, out of ten?: "¿A qué nivel, hasta diez?"
  Sorry, the volume goes up to ten, or a hundred percent.: Lo siento, el volumen llega al cien por ciento.
  Volume {{ volume.percent }} percent.: Volumen al {{ volume.percent }} por ciento.
  Muted.: Silenciado.
  Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.:
    El horario de silencio lo limita a {{ volume.limit }} hasta {{ 'la' if (volume.until | time).startswith('una') else 'las' }} {{ volume.until | time }}.
  turn the volume up: subir el volumen
  turn the volume down: bajar el volumen
  mute the sound: silenciar
  unmute the sound: activar el sonido
  tell the volume: decir el volumen
