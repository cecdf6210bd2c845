# A small Korean pack. It names no espeak voice: that one gives Korean homophones different sounds.
numbers:
  cardinal: [spellout-cardinal-sinokorean]
  native: [spellout-cardinal-native-attributive]

formats:
  duration_joiner: " "

ranges:
  minutes: {cardinal: 1..59, digits: 1..59}
  hours: {native: 1..12, digits: 1..12}

classes:
  duration:
    "{minutes:m} 분": m * 60
    "{hours:h} 시간 [{minutes:m} 분]": h * 3600 + (m or 0) * 60
  yes_no:
    "네|예": "true"
    "아니요": "false"

examples:
  duration: 십 분

phrases:
  please: [주세요]
  cancel: [취소]
  repeat: [다시]

replies:
  not_understood: 잘 못 알아들었어요.
  cancelled: 취소했어요.
  which_value: "{{ choices | any_of }} 중에 어느 것이요?"
