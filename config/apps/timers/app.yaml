# A running timer is one of the engine's, with its `label` and its original `length` in seconds.
# A paused one waits in store.paused, in the same shape.
name: {en: Timers, de: Timer, fr: Minuteurs, es: Temporizadores, zh: 计时器}

plans:
  start:
    comment: Starts a timer, with or without a name
    function_name:
      en: set a timer
      de: einen Timer stellen
      fr: lancer un minuteur
      es: poner un temporizador
      zh: 设置计时器
    events: [start, tell_me]
    beliefs:
      duration:
        class: duration
        need: required
        prompts:
          en: For how long?
          de: Wie lange?
          fr: Pour combien de temps ?
          es: ¿De cuánto tiempo?
          zh: 多长时间？
      label: {class: label}
      second: {class: duration}
    actions:
      - condition: duration < 1 or duration > 7 * 86400
        tasks:
          - say:
              en: Sorry, a timer runs from one second to one week.
              de: Tut mir leid, ein Timer läuft eine Sekunde bis eine Woche.
              fr: Désolé, un minuteur dure entre une seconde et une semaine.
              es: Lo siento, un temporizador dura entre un segundo y una semana.
              zh: 抱歉，计时范围是一秒到一周。
      - condition: (timers + (store.paused or [])) | length >= 12
        tasks:
          - say:
              en: Sorry, twelve timers is my limit. Cancel one first.
              de: Tut mir leid, mehr als zwölf Timer gehen nicht.
              fr: Désolé, je ne gère que douze minuteurs.
              es: Lo siento, solo puedo llevar doce temporizadores.
              zh: 抱歉，最多只能有十二个计时器。
      - condition: label and label.split() | length > 2 and label != session.long_name
        tasks:
          - run: start_doubtful
      - tasks:
          # The count may have been erased while timers still carry its numbers.
          - set: {numbers: "{{ (timers + (store.paused or [])) | map(attribute='id') | select('number') | list }}"}
          - set: {store.last: "{{ (numbers + [store.last or 0]) | max + 1 }}"}
          - start_timer: countdown
            id: "{{ store.last }}"
            seconds: "{{ duration }}"
            with: {label: "{{ label | lower if label else none }}", length: "{{ duration }}"}
          - say:
              en: "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}."
              de: "{{ label | capitalize ~ '-' if label }}Timer gestellt: {{ duration | duration }}."
              fr: "Minuteur{{ ' ' ~ label if label }} lancé : {{ duration | duration }}."
              es: "Temporizador{{ ' de ' ~ label if label }} en marcha: {{ duration | duration }}."
              zh: 好的，{{ label }}计时{{ duration | duration }}。
          - {if: second, run: start, with: {duration: "{{ second }}"}}

  start_doubtful:
    comment: So long a name may be a second request
    confirm:
      en: A timer called {{ label }}, for {{ duration | duration }}?
      de: Ein Timer namens {{ label }}, {{ duration | duration }}?
      fr: Un minuteur nommé {{ label }}, de {{ duration | duration }} ?
      es: ¿Un temporizador llamado {{ label }}, de {{ duration | duration }}?
      zh: "{{ label }}，计时{{ duration | duration }}？"
    tasks:
      - set: {session.long_name: "{{ label }}"}
      - {run: start, with: {duration: "{{ duration }}", label: "{{ label }}"}}

  cancel:
    comment: Cancels one timer, and asks which if that is not clear
    function_name:
      en: cancel a timer
      de: einen Timer löschen
      fr: annuler un minuteur
      es: cancelar un temporizador
      zh: 取消计时器
    events: [cancel]
    beliefs: &reference
      label: {class: label}
      length: {class: duration}
      position: {class: ordinal}
      size: {class: size}
    tasks:
      - &among_all {set: {among: "{{ timers + (store.paused or []) }}"}}
      - &find
        set:
          found: >-
            {{ ((among | named(label, 'with.label') if label
            else among | selectattr('with.length', 'eq', length) if length
            else [(among | sort(attribute='with.length') | list)[size]] if among and size is not none
            else among) | sort(attribute='id') | list)[(position or 1) - 1:position or 99] }}
      - &no_timers
        if: not timers and not store.paused
        say:
          en: There are no timers.
          de: Es läuft kein Timer.
          fr: Il n'y a aucun minuteur.
          es: No hay ningún temporizador.
          zh: 现在没有计时器。
      - &no_such_timer
        if: among and not found
        say:
          en: There is no such timer.
          de: So einen Timer gibt es nicht.
          fr: Ce minuteur n'existe pas.
          es: Ese temporizador no existe.
          zh: 没有这个计时器。
      - &take
        set:
          one: "{{ found[0] if found | length == 1 }}"
          title: "{{ (found[0].with.label or found[0].with.length | duration) if found }}"
          titles: >-
            {{ found | map(attribute='with.label') | select | list
            + found | rejectattr('with.label') | map(attribute='with.length') | map('duration') | list }}
      - {if: one and label and not label | same_name(one.with.label), run: cancel_loose}
      - {if: one and label and not label | same_name(one.with.label), set: {one: false}}
      - &remove_running {if: one, cancel_timer: countdown, id: "{{ one.id }}"}
      - &remove_paused
        if: one
        set: {store.paused: "{{ (store.paused or []) | rejectattr('id', 'eq', one.id) | list }}"}
      - if: one
        say:
          en: "Timer cancelled: {{ title }}."
          de: "Timer gelöscht: {{ title }}."
          fr: "Minuteur annulé : {{ title }}."
          es: "Temporizador cancelado: {{ title }}."
          zh: 已取消{{ title }}的计时器。
      - {if: found | length > 1, run: choose, with: {purpose: cancel}}

  cancel_loose:
    comment: Only a part of its name was said
    confirm:
      en: Cancel the {{ title }} timer?
      de: Den Timer {{ title }} löschen?
      fr: Annuler le minuteur {{ title }} ?
      es: ¿Cancelar el temporizador de {{ title }}?
      zh: 取消{{ title }}的计时器？
    tasks:
      - {run: cancel, with: {label: "{{ title }}"}}

  cancel_all:
    comment: Cancels every timer
    function_name:
      en: cancel all timers
      de: alle Timer löschen
      fr: annuler tous les minuteurs
      es: cancelar todos los temporizadores
      zh: 取消所有计时器
    events: [cancel_all]
    tasks:
      - *no_timers
      - *among_all
      - cancel_timer: countdown
      - set: {store.paused: []}
      - if: among
        say:
          en: All timers cancelled.
          de: Alle Timer gelöscht.
          fr: Tous les minuteurs sont annulés.
          es: Todos los temporizadores cancelados.
          zh: 已取消所有计时器。

  pause:
    comment: Holds one timer
    function_name:
      en: pause a timer
      de: einen Timer anhalten
      fr: mettre un minuteur en pause
      es: pausar un temporizador
      zh: 暂停计时器
    events: [pause]
    beliefs: *reference
    tasks:
      - set: {among: "{{ timers }}"}
      - *find
      - *no_timers
      - *no_such_timer
      - &none_running
        if: store.paused and not timers
        say:
          en: It's already paused.
          de: Er ist schon angehalten.
          fr: Il est déjà en pause.
          es: Ya está en pausa.
          zh: 已经暂停了。
      - *take
      - *remove_running
      - {if: one, set: {store.paused: "{{ (store.paused or []) + [one] }}"}}
      - if: one
        say:
          en: Timer paused with {{ one.remaining | duration }} left.
          de: Timer angehalten, noch {{ one.remaining | duration }}.
          fr: Minuteur en pause, il reste {{ one.remaining | duration }}.
          es: Temporizador en pausa, a falta de {{ one.remaining | duration }}.
          zh: 已暂停，还剩{{ one.remaining | duration }}。
      - {if: found | length > 1, run: choose, with: {purpose: pause}}

  pause_all:
    comment: Holds every timer
    function_name: pause all timers
    events: [pause_all]
    tasks:
      - *no_timers
      - *none_running
      - set: {among: "{{ timers }}", store.paused: "{{ (store.paused or []) + timers }}"}
      - cancel_timer: countdown
      - if: among
        say:
          en: All timers paused.
          de: Alle Timer angehalten.
          fr: Tous les minuteurs sont en pause.
          es: Todos los temporizadores en pausa.
          zh: 已暂停所有计时器。

  resume:
    comment: Lets one paused timer go on, or all of them
    function_name:
      en: resume a timer
      de: einen Timer fortsetzen
      fr: reprendre un minuteur
      es: reanudar un temporizador
      zh: 继续计时
    events: [resume]
    beliefs: {<<: *reference, every: {class: every}}
    tasks:
      - set: {among: "{{ store.paused or [] }}"}
      - *find
      - *no_such_timer
      - if: not among
        say:
          en: No timer is paused.
          de: Kein Timer ist angehalten.
          fr: Aucun minuteur n'est en pause.
          es: No hay ningún temporizador en pausa.
          zh: 没有暂停的计时器。
      - {if: every, set: {found: "{{ found[:1] }}"}}
      - *take
      - *remove_paused
      - {if: one, set: {left: "{{ one.remaining }}"}}
      - &restart
        if: one
        start_timer: countdown
        id: "{{ one.id }}"
        seconds: "{{ left }}"
        with: {label: "{{ one.with.label }}", length: "{{ one.with.length }}"}
      - if: one
        say:
          en: Timer resumed with {{ left | duration }} left.
          de: Timer läuft weiter, noch {{ left | duration }}.
          fr: C'est reparti, il reste {{ left | duration }}.
          es: Temporizador reanudado, a falta de {{ left | duration }}.
          zh: 继续计时，还剩{{ left | duration }}。
      - {if: every and one and store.paused, run: resume, with: {every: true}}
      - {if: found | length > 1, run: choose, with: {purpose: resume}}

  add_time:
    comment: Makes a timer longer
    function_name:
      en: add time to a timer
      de: einen Timer verlängern
      fr: prolonger un minuteur
      es: alargar un temporizador
      zh: 延长计时器
    events: [add_time]
    beliefs: &amount
      <<: *reference
      duration:
        class: duration
        need: required
        prompts: {en: "By how much?", de: "Um wie viel?", fr: "De combien ?", es: "¿Cuánto?", zh: 多长时间？}
    tasks:
      - {run: adjust, with: {change: "{{ duration }}"}}

  take_time:
    comment: Makes a timer shorter
    function_name:
      en: shorten a timer
      de: einen Timer verkürzen
      fr: raccourcir un minuteur
      es: acortar un temporizador
      zh: 缩短计时器
    events: [take_time]
    beliefs: *amount
    tasks:
      - {run: adjust, with: {change: "{{ -duration }}"}}

  restart:
    comment: Puts a timer back to its full length
    function_name: restart a timer
    events: [restart]
    beliefs: *reference
    tasks:
      - {run: adjust, with: {change: full}}

  adjust:
    comment: Changes the time left by some seconds, or back to the full length
    tasks:
      - *among_all
      - *find
      - *no_timers
      - *no_such_timer
      - *take
      - {if: one, set: {left: "{{ one.with.length if change == 'full' else one.remaining + change }}"}}
      - if: one and left < 1
        say:
          en: Sorry, it has only {{ one.remaining | duration }} left.
          de: Tut mir leid, es sind nur noch {{ one.remaining | duration }}.
          fr: Désolé, il ne reste que {{ one.remaining | duration }}.
          es: Lo siento, solo tiene {{ one.remaining | duration }}.
          zh: 抱歉，只剩{{ one.remaining | duration }}了。
      - {if: one and left < 1, set: {one: false}}
      - set: {paused: "{{ one and one not in timers }}"}
      - *remove_paused
      - {if: paused, set: {store.paused: "{{ store.paused + [dict(one, remaining=left)] }}"}}
      - {<<: *restart, if: one and not paused}
      - if: one
        say:
          en: Done, {{ left | duration }} left.
          de: Erledigt, noch {{ left | duration }}.
          fr: C'est fait, il reste {{ left | duration }}.
          es: Hecho, ahora tiene {{ left | duration }}.
          zh: 好的，还剩{{ left | duration }}。
      - {if: found | length > 1, run: choose, with: {purpose: adjust}}

  choose:
    comment: Asks which of several timers was meant
    beliefs:
      choice:
        class: choice
        need: required
        prompts:
          en: Which timer, {{ titles | any_of }}?
          de: "Welcher Timer: {{ titles | any_of }}?"
          fr: "Quel minuteur : {{ titles | any_of }} ?"
          es: "¿Qué temporizador: {{ titles | any_of }}?"
          zh: 哪个计时器，{{ titles | any_of }}？
    tasks:
      - set:
          label: "{{ choice.label or (label if not choice.length) }}"
          length: "{{ choice.length or length }}"
          position: "{{ choice.position }}"
      - {if: choice.every and purpose == 'cancel', run: cancel_all}
      - {if: choice.every and purpose == 'pause', run: pause_all}
      - if: not choice.every and purpose == 'cancel'
        run: cancel
        with: &chosen {label: "{{ label }}", length: "{{ length }}", position: "{{ position }}"}
      - {if: not choice.every and purpose == 'pause', run: pause, with: *chosen}
      - {if: purpose == 'resume', run: resume, with: {<<: *chosen, every: "{{ choice.every }}"}}
      - {if: purpose == 'adjust', run: adjust}

  status:
    comment: The time left on a timer, or on each
    function_name:
      en: tell the time left on a timer
      de: die Restzeit sagen
      fr: donner le temps restant
      es: decir cuánto queda
      zh: 查询剩余时间
    events: [status]
    beliefs: {<<: *reference, told: {class: number, default: 0}}
    tasks:
      - *among_all
      - *find
      - *no_timers
      - *no_such_timer
      - set: {many: "{{ found | length }}", found: "{{ found[told:told + 1] }}"}
      - *take
      - if: one
        say:
          en: "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}."
          de: "Noch {{ one.remaining | duration }}, beim {{ 'angehaltenen ' if one not in timers }}Timer {{ title }}."
          fr: "Il reste {{ one.remaining | duration }}, au minuteur {{ title }}{{ ', en pause' if one not in timers }}."
          es: "Al temporizador de {{ title }}{{ ', en pausa,' if one not in timers }} le falta: {{ one.remaining | duration }}."
          zh: "{{ title }}的计时器{{ '已暂停，' if one not in timers }}还剩{{ one.remaining | duration }}。"
      - {if: told + 1 < many, run: status, with: {<<: *chosen, told: "{{ told + 1 }}"}}

  due:
    comment: Rings. One that is late is announced as missed, and still rings if that may be of use
    events: [{timer: countdown}]
    beliefs: {label: {class: label}}
    actions:
      - condition: timer.late > 900
        tasks:
          - &title {set: {title: "{{ label or length | duration }}"}}
          - &missed
            if: timer.late > 60
            say:
              en: You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.
              de: "Timer verpasst: {{ title }}. Er endete um {{ timer.due | time }}."
              fr: "Minuteur manqué : {{ title }}. Il a pris fin à {{ timer.due | time }}."
              es: "Temporizador perdido: {{ title }}. Hora de fin: {{ timer.due | time }}."
              zh: 你错过了{{ title }}的计时器，它在{{ timer.due | time }}结束了。
      - output_contexts: [{name: ringing, turns: 100, seconds: 180}]
        tasks:
          - *title
          - set: {store.rang: "{{ label }}"}
          - {call: ringing.start, with: {owner: timers, seconds: 180}}
          - *missed
          - if: timer.late <= 60
            say:
              en: Time's up. The timer for {{ title }} is done.
              de: "Die Zeit ist um: {{ title }}."
              fr: "Le temps est écoulé : {{ title }}."
              es: "Se acabó el tiempo: {{ title }}."
              zh: 时间到，{{ title }}的计时结束了。

  silence:
    comment: Stops the ringing
    function_name: stop the ringing
    priority: high
    input_contexts: [ringing]
    events: [silence]
    tasks:
      - close: ringing
      - {call: ringing.stop, with: {owner: timers}}

  snooze:
    comment: Stops the ringing and gives the same thing more time
    function_name: give it more time
    priority: high
    input_contexts: [ringing]
    events: [snooze]
    beliefs: {duration: {default: 300}}
    tasks:
      - close: ringing
      - {call: ringing.stop, with: {owner: timers}}
      - {run: start, with: {duration: "{{ duration }}", label: "{{ store.rang }}"}}

  silenced:
    comment: The bell was stopped through another app
    events: [{signal: ringing_ended}]
    tasks:
      - close: ringing
