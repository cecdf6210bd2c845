name: {en: Volume, de: Lautstärke, fr: Volume, es: Volumen, zh: 音量}

plans:
  set:
    comment: Sets the volume. A bare number up to ten is out of ten; any other is a percentage
    function_name:
      en: set the volume
      de: die Lautstärke einstellen
      fr: régler le volume
      es: ajustar el volumen
      zh: 设置音量
    events: [set]
    beliefs:
      level:
        class: level
        need: required
        prompts:
          en: To what level, out of ten?
          de: Auf welche Stufe, bis zehn?
          fr: À quel niveau, sur dix ?
          es: ¿A qué nivel, hasta diez?
          zh: 调到几级？最高十级。
    actions:
      - condition: level < 0 or level > 100
        tasks:
          - say:
              en: Sorry, the volume goes up to ten, or a hundred percent.
              de: Tut mir leid, die Lautstärke reicht bis hundert Prozent.
              fr: Désolé, le volume va jusqu'à cent pour cent.
              es: Lo siento, el volumen llega al cien por ciento.
              zh: 抱歉，音量最高是百分之百。
      - tasks:
          - {call: volume.set, with: {percent: "{{ level }}"}, into: volume}
          - &report
            if: not volume.muted
            say:
              en: Volume {{ volume.percent }} percent.
              de: Lautstärke {{ volume.percent }} Prozent.
              fr: Volume à {{ volume.percent }} pour cent.
              es: Volumen al {{ volume.percent }} por ciento.
              zh: 音量百分之{{ volume.percent }}。
          - &muted
            if: volume.muted
            say: {en: Muted., de: Ton aus., fr: Son coupé., es: Silenciado., zh: 已静音。}
          - &quiet_hours
            if: volume.until and not volume.muted
            say:
              en: Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.
              de: Die Ruhezeit begrenzt sie bis {{ volume.until | time }} auf {{ volume.limit }}.
              fr: Les heures calmes le limitent à {{ volume.limit }} jusqu'à {{ volume.until | time }}.
              es: El horario de silencio lo limita a {{ volume.limit }} hasta las {{ volume.until | time }}.
              zh: 安静时段内最高为{{ volume.limit }}，直到{{ volume.until | time }}。

  louder:
    function_name: {en: turn the volume up, de: lauter stellen, fr: monter le son, es: subir el volumen, zh: 调大音量}
    events: [louder]
    beliefs: &step {step: {class: step, default: 10}}
    tasks:
      - {call: volume.change, with: {by: "{{ step }}"}, into: volume}
      - *report
      - *quiet_hours

  quieter:
    function_name: {en: turn the volume down, de: leiser stellen, fr: baisser le son, es: bajar el volumen, zh: 调小音量}
    events: [quieter]
    beliefs: *step
    tasks:
      - {call: volume.change, with: {by: "{{ -step }}"}, into: volume}
      - *report
      - *muted

  mute:
    comment: Silences replies and music. Timers and alarms still ring
    function_name: {en: mute the sound, de: stummschalten, fr: couper le son, es: silenciar, zh: 静音}
    events: [mute]
    tasks:
      - {call: volume.mute, into: volume}
      - *muted

  unmute:
    function_name: {en: unmute the sound, de: den Ton einschalten, fr: remettre le son, es: activar el sonido, zh: 取消静音}
    events: [unmute]
    tasks:
      - {call: volume.mute, with: {muted: false}, into: volume}
      - *report

  status:
    function_name: {en: tell the volume, de: die Lautstärke sagen, fr: donner le volume, es: decir el volumen, zh: 查询音量}
    events: [status]
    tasks:
      - {call: volume.status, into: volume}
      - *report
      - *muted
      - *quiet_hours
