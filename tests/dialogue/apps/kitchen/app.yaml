name: Kitchen
intents:
  egg: [boil an egg]
  no_egg: [forget the egg]
  count: [count one]
  size: [choose a size]
  tea: [make tea]
  spin: [go round]
  nothing: [do the impossible]
  blank: [say the unknown]
  divide: ["divide by {number}"]
  add: ["add {text:items}"]
  blind: ["set the blind [to {0..100:level}]"]
  by_number: ["cancel {number} minute timer"]
  by_name: ["cancel {text} timer"]
  play: ["play {text:album} by {text:artist}"]
  words: [on, off, no]
plans:
  egg:
    events: [egg]
    tasks: [{start_timer: egg, seconds: 180, with: {kind: soft}}]
  no_egg:
    events: [no_egg]
    tasks: [cancel_timer: egg]
  ready:
    events: [timer: egg]
    tasks: [say: "The {{ kind }} egg is ready{{ ', ' ~ timer.late ~ ' late' if timer.late }}."]
  count:
    events: [count]
    tasks:
      - set: {store.n: "{{ (store.n or 0) + 1 }}", session.seen.count: true, profile.counts: true}
      - {if: store.n == 1, say: One.}
      - {if: store.n > 1, say: "{{ store.n }}."}
  size:
    events: [size]
    beliefs: {cups: {class: number, need: required, prompts: ["How many cups?"]}}
    tasks: [say: "{{ cups }} cups."]
  tea:
    events: [tea]
    tasks: [say: Tea., run: size]
  spin:
    events: [spin]
    tasks: [run: spin]
  nothing:
    events: [nothing]
    actions: [{condition: profile.a.b.c is not none, tasks: [say: Done.]}]
  blank:
    events: [blank]
    tasks: [say: "[{{ profile.a.b }}{{ store.items }}] {{ session.x == none }} {{ '{%' }} raw %}"]
  divide:
    events: [divide]
    output_contexts: [divided]
    tasks: [say: "{{ 10 / number }}"]
  add:
    events: [add]
    beliefs: {items: {class: text, multivalue: true}}
    tasks: [say: "{{ items | all_of }}"]
  blind:
    events: [blind]
    beliefs: {level: {class: number, need: required}}
    tasks: [say: "{{ level }}"]
  by_name: {events: [by_name], priority: highest, tasks: [say: Name.]}
  by_number: {events: [by_number], tasks: [say: Number.]}
  play: {events: [play], tasks: [say: Playing.]}
  words: {events: [words], tasks: [say: no]}
  bell:
    events: [signal: bell]
    tasks: [say: Ding.]
