# What matching by meaning must know of Spanish words. The English file explains each key.
endings: [arme, ame, eme, ar, er, ir, as, es, os, a, e, o, s]
# "Bajo" is how loud it is, and "baja" what to do. "Para" is mostly "for", which "parar" never is.
unstemmed: [bajo, para]

synonyms:
  - [pon, poner, ponme, ponga, establece, establezca, programa, configura, fija]
  - [inicia, empieza, empezar, comienza, arranca]
  - [detén, detener, parar, termina, finaliza]
  - [enciende, encender, prende, activa, encendida]
  - [apaga, apague, desactiva, apagada]
  - [cierra, cerrar]
  - [sube, aumenta, incrementa]
  - [baja, reduce, reduzca, disminuye, disminuir]
  - [quita, elimina, borra, remueve, remover]
  - [haz, hazme, crea, prepara]
  - [cambia, modifica, ajusta]
  - [añade, agrega, agregue, apunta, incluye, incluir]
  - [elige, elegir, escoge, selecciona]
  - [muestra, mostrar, enseña]
  - [di, dime, decir, indica]
  - [da, dame, dar, trae]
  - [reproduce, reproduzca, toca, escucha]
  - [quiero, quisiera, gustaría, necesito, deseo]
  - [cuál, qué]
  - [frío, helado]
  - [es, son, soy, era, está, están, estoy]
  - [he, ha, has, han, tengo, tiene, hay]
  - [va, será, voy, van, hará]

names:
  - [televisión, tele, tv, televisor]
  - [canción, tema, pista]
  - [luz, luces, lámpara, iluminación]
  - [sonido, audio]
  - [alarma, alerta]
  - [recordatorio, notificación]
  - [temporizador, contador]
  - [foto, imagen]

opposites:
  - - [enciende, inicia, reanuda, reproduce, pon, haz, añade, reserva, pide]
    - [apaga, detén, pausa, cancela, anula, quita, vacía]
  - - [sube, alto, fuerte, ilumina, aclara, acelera, alarga]
    - [baja, bajo, suave, atenúa, oscurece, acorta]
  - [[más], [menos]]
  - [[abre], [cierra]]
  - [[bloquea], [desbloquea]]
  - [[conecta], [desconecta]]
  - [[compra], [vende]]
  - [[siguiente], [anterior]]
  - [[brillante], [oscuro, tenue]]
  - [[calor, caliente], [frío]]

antonyms: [[enciende, apaga], [encender, apagar], [prende, apaga], [sube, baja], [subir, bajar], [aumenta, reduce], [aumenta, disminuye],
  [abre, cierra], [abrir, cerrar], [añade, quita], [más, menos], [alto, bajo], [arriba, abajo], [antes, después],
  [siguiente, anterior], [sí, "no"], [izquierda, derecha]]
negative_prefixes: [des]
# A complaint with one of these asks for the opposite of a command with it.
degrees: [alto, bajo, fuerte, claro, oscuro, brillante, calor, frío]
# These say which way a degree is meant.
comparisons: [más, menos, muy, demasiado]

implied: [pon, haz, da, quiero, di, muestra, pide]
statements: [es, he, va]
subjects: [yo, nosotros, estoy, estamos, tengo, tenemos]
persons: [yo, nosotros, tú]
modals: [debería, puedo]
selectors: [todo, cada, ambos, solo, otro, primer, primero, último, próximo, siguiente, anterior, viejo, mitad, o, si, quizás, vez, mismo, resto]
pronouns: [uno, ello, ellos, ellas]
relatives: [eso, esto, que]

remark_starts: [yo, nosotros, estoy, estamos, está, están, es, hace, tengo, tenemos, el, la, los, las, mi, mis, porque, que, ya]
remark_openers: [porque, ya que, es que, que estoy, que estamos]
wishes: [quiero, prefiero, mantén, deja, debe, pon, enciende, apaga]
reservations: [pero, decir, dije, broma, mejor, solo, mal, espera]

subjects_of_requests:
  email: el correo
  news: las noticias
  transport_taxi: los taxis
  transport: los viajes
  social: las redes sociales
  takeaway: los pedidos de comida
  cooking: las recetas
  recommendation: las ideas de sitios y planes
  qa_stock: la bolsa
  qa_currency: los tipos de cambio
  qa: la cultura general
  play_game: los juegos
  play_podcasts: los pódcast
  play_audiobook: los audiolibros
  general_joke: los chistes
  calendar: el calendario
  weather: el tiempo
  iot: ese aparato

narrators:
  - "[si|cuando] (el usuario|la usuaria|el cliente|la clienta|la persona)"
  - "(pregunta|dice|quiere saber) [si|que|por]"
givings:
  - "(da|dice|indica|dio|dijo|ha (dado|dicho|indicado)) [claramente] (su|un|una)"
values:
  nombre: [me llamo Alex, soy Sam, mi nombre es Chris]
  edad: [tengo treinta años, tengo 45]
  dirección: [vivo en la calle Mayor 12]
voices: {el asistente: ti, al asistente: a ti, su: mi, sus: mis}
addressees: [tú, ti, tu, te, eres]
reports:
  asistente: [quién eres, eres un robot, cómo te llamas, por qué lo preguntas]
  error: [eso está mal, te has equivocado]
  confirma: [todo es correcto, me parece bien]
  niega: [me niego, prefiero no decirlo, no es asunto tuyo]
  más preguntas: [eso es todo, nada más]
agreements: [sí, acuerdo, acepta, confirma, aprueba, quiere, correcto, interesado, satisfecho]
refusals: [niega, rechaza, rehúsa, cancela, incorrecto, error]
