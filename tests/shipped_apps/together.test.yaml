the "it" of a question about the time or the day is no alarm:
  - {user: set my alarm for 7 am}
  - {user: what time is it, app: clock}
  - {user: remind me to call Sam at 8 pm}
  - {user: what day is it, app: clock}
  - {user: set an alarm for 8 am}
  - {user: when is it, app: alarms, mentions: [8 AM]}

marks alone, after a request, leave it as it is:
  - {user: set a timer for five minutes}
  - {user: "..."}
  - {user: how long is left, mentions: [5 minutes]}

the plainest commands tie with nothing:
  - {user: what's the date, app: clock, outcome: done}
  - {user: next, app: music, say: Nothing is playing.}
  - {user: set a timer for 5 minutes, app: timers}
  - {user: pause timer, app: timers, plan: pause, outcome: done}
  - {user: cancel timer, app: timers, plan: cancel, outcome: done}
  - {user: cancel all timers, app: timers, plan: cancel_all, outcome: done}
  - {user: add 5 and 7, app: calculator}
  - {user: add 5 apples to the list, app: lists}
  - {user: add 5 and 7, app: calculator}
  - {user: remind me in 5 minutes, app: timers}
  - {user: remind me in 5 minutes to go, app: alarms}
  - {user: help me with maths, app: calculator}
  - {user: never mind}
  - {user: what is 5 pounds in kilos, plan: convert}

stop with nothing to stop is quiet:
  - {user: stop, say: ""}

stop cancels a question:
  - {user: set a timer, outcome: asked}
  - {user: stop, outcome: cancelled}

two commands in one breath:
  - {user: turn off the music and set a timer for ten minutes, ran: [music.stop, timers.start]}
  - {user: add salt and pepper to the list, ran: [lists.add]}

a question is repeated and explained, and stays open:
  - {user: set a timer, say: "For how long?"}
  - {user: I didn't hear you, say: "For how long?"}
  - {user: what can I say, mentions: [You can say]}
  - {user: ten minutes, app: timers, outcome: done}

stop takes the bell first and the music second:
  - {user: play some music, tools: {music.play: {state: playing, title: Blue Moon}}}
  - {user: set a timer for one minute}
  - {user: wake me in one minute}
  - {wait: 60, mentions: [Time's up, Your alarm]}
  - {user: turn it off, plan: silence, contexts: [music]}
  - {user: turn it off, app: music, contexts: []}

snooze belongs to what rings:
  - {user: set a timer for one minute}
  - {wait: 60}
  - {user: snooze, app: timers, say: "Timer set for 5 minutes."}
  - {wait: 300}
  - {user: stop the alarm, app: timers, plan: silence}

German:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: speak German}
  - {user: "Wie spät ist es?", say: "Es ist 13 Uhr 5."}
  - {user: wie spät ist es in Moskau, mentions: [In Moskau, "16"]}
  - {user: wie spät ist es in Kopenhagen, mentions: [In Kopenhagen, "14"]}
  - {user: welcher Tag ist morgen, mentions: [Sonntag]}
  - {user: stell einen Timer, say: "Wie lange?"}
  - {user: zehn Minuten, say: "Timer gestellt: 10 Minuten."}
  - {user: stelle einen Nudel-Timer auf acht Minuten, beliefs: {label: Nudeln, duration: 480}}
  - {user: verlängere den Nudel-Timer um zwei Minuten, mentions: [noch 10 Minuten]}
  - {user: Timer abbrechen, outcome: asked, langs: [de]}
  - {user: den ersten, say: "Timer gelöscht: 10 Minuten."}
  - {user: Timer anhalten, mentions: [angehalten]}
  - {user: Timer fortsetzen, mentions: [weiter]}
  - {user: wie lange noch, mentions: [noch 10 Minuten]}
  - {wait: 280}
  - {user: wie lange noch}
  - {wait: 280}
  - {user: wie lange noch}
  - {wait: 40, mentions: [Der Timer für Nudeln ist abgelaufen]}
  - {user: stopp, plan: silence}
  - {user: Lautstärke auf fünf, say: Lautstärke 50 Prozent.}
  - {user: etwas lauter, say: Lautstärke 60 Prozent.}
  - {user: mach leiser, say: Lautstärke 50 Prozent.}
  - {user: was kannst du, plan: suggest, langs: [de, de]}

French:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: speak French}
  - {user: "Quelle heure est-il ?", mentions: [Il est 13], langs: [fr]}
  - {user: quelle heure est-il au Japon, mentions: [Japon, "22"]}
  - {user: quel jour sommes-nous, say: Nous sommes le samedi 2 janvier 2027.}
  - {user: mets un minuteur de dix minutes, say: "Minuteur lancé : 10 minutes."}
  - {user: lance un minuteur de trois minutes pour les œufs, beliefs: {label: œufs, duration: 180}}
  - {user: annule le minuteur des œufs, say: "Minuteur annulé : œufs."}
  - {user: ajoute deux minutes au minuteur, mentions: [12 minutes]}
  - {user: mets le minuteur en pause, mentions: [en pause]}
  - {user: reprends le minuteur, mentions: [reparti]}
  - {user: combien de temps reste-t-il, mentions: [12 minutes]}
  - {wait: 280}
  - {user: combien de temps reste-t-il}
  - {wait: 280}
  - {user: combien de temps reste-t-il}
  - {wait: 160, mentions: [terminé]}
  - {user: arrête, plan: silence}
  - {user: mets le volume à trente pour cent, say: Volume à 30 pour cent.}
  - {user: monte le son, mentions: ["40"]}
  - {user: moins fort, mentions: ["30"]}
  - {user: que sais-tu faire, plan: suggest, langs: [fr, fr]}

Spanish:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: speak Spanish}
  - {user: "¿Qué hora es?", mentions: [Es la una], langs: [es]}
  - {user: qué hora es en Japón, mentions: [Japón, 10 y 5 de la noche]}
  - {user: qué día es mañana, mentions: [domingo]}
  - {user: pon un temporizador de diez minutos, say: "Temporizador en marcha: 10 minutos."}
  - {user: pon un temporizador de cinco minutos para el arroz, beliefs: {label: arroz, duration: 300}}
  - {user: cancela el temporizador, outcome: asked}
  - {user: el del arroz, say: "Temporizador cancelado: arroz."}
  - {user: añade dos minutos, mentions: [12 minutos]}
  - {user: pausa el temporizador, mentions: [en pausa]}
  - {user: reanuda el temporizador, mentions: [reanudado]}
  - {user: cuánto falta, mentions: [12 minutos]}
  - {wait: 280}
  - {user: cuánto falta}
  - {wait: 280}
  - {user: cuánto falta}
  - {wait: 160, mentions: [Se acabó]}
  - {user: para, plan: silence}
  - {user: pon el volumen al máximo, say: Volumen al 100 por ciento.}
  - {user: baja el volumen, mentions: ["90"]}
  - {user: ayuda, plan: suggest, langs: [es, es]}

Mandarin:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: speak Mandarin}
  - {user: 现在几点了？, plan: time, langs: [zh]}
  - {user: 东京现在几点, mentions: [东京现在是]}
  - {user: 开罗现在几点, mentions: [开罗现在是]}
  - {user: 明天星期几, mentions: [星期日]}
  - {user: 设置一个十分钟的计时器, beliefs: {duration: 600}}
  - {user: 鸡蛋计时五分钟, beliefs: {label: 鸡蛋, duration: 300}}
  - {user: 取消鸡蛋的计时器, say: 已取消鸡蛋的计时器。}
  - {user: 再加两分钟, mentions: [12分钟]}
  - {user: 暂停计时器, mentions: [已暂停]}
  - {user: 继续计时, mentions: [继续]}
  - {user: 还剩多久, mentions: [12分钟]}
  - {wait: 280}
  - {user: 还剩多久}
  - {wait: 280}
  - {user: 还剩多久}
  - {wait: 160, mentions: [时间到]}
  - {user: 停止, plan: silence}
  - {user: 把音量调到百分之三十, say: 音量百分之30。}
  - {user: 大声一点, mentions: ["40"]}
  - {user: 声音小一点, mentions: ["30"]}

thanks silence a bell before they are a courtesy:
  - {user: set a timer for one minute}
  - {wait: 60, contexts: [ringing]}
  - {user: thanks, plan: silence, say: ""}
  - {user: thanks, say: You're welcome.}

thanks do not come between a request and its follow-up:
  - {user: add tea to the shopping list}
  - {user: thank you, app: greetings}
  - {user: and rice, say: Added rice to your shopping list.}
  - {user: thanks, app: greetings}
  - {user: undo that, say: "I have undone: add rice to the shopping list."}
