name: 재생
language: ko

classes:
  source: [라디오, 뉴스]

intents:
  play: ["음악 재생", "{source} 재생"]
  sleep: ["{duration} 타이머"]

plans:
  play:
    events: [play]
    beliefs:
      source:
        need: required
        prompts: ["무엇을 틀까요?"]
    tasks:
      - say: "{{ source }}를 틀게요."
  sleep:
    events: [sleep]
    tasks:
      - say: "{{ duration | duration }} 뒤에 끌게요."
