classes:
  # Both are percentages.
  amount:
    phrases:
      - {say: "[level|[the] number|setting] {number} [setting]", value: "number * 10 if number <= 10 else number"}
      - {say: "{number} out of ten", value: "number * 10"}
      - "{number} percent"
  level:
    phrases: ["{amount}"]
    values:
      - value: 100
        synonyms: [max, maximum, the max, the maximum, full, full blast, highest, the highest]
      - value: 50
        synonyms: [half, halfway, medium, normal]
      - value: 10.0
        synonyms: [minimum, the minimum, lowest, the lowest]
  step:
    phrases:
      - "[by] {amount} [steps|levels|notches]"
      - {say: "(a [little|tiny] bit|a little|a notch|a touch|a tad|slightly|some)", value: "10"}
      - {say: "(a lot|much|way)", value: "30"}

rules:
  volume: "[the|your|my] [speaker|speaker's|speakers|music [player]|media|overall|voice|speaking] (volume|sound|audio|loudness) [level|setting]"
  it: "(<volume>|it|that|this|(the|your|my) (music|speaker[s]|voice)|yourself)"
  of_music: "the volume (of|on|for) (the|this|my) (music|song)"
  while: "(for [the next] {duration}|until {time})"
  want: "(I want|I need|I would like)"
  wish: "(<want> [to have]|(can|could|may) I (have|get)|have|get)"
  ought: "(should|must|needs to|has to|ought to) be"
  raise: "[(can|could|may) I] (increase|raise|boost|amplify|up|turn up|crank up|pump up|bump up|bring up|put up)"
  lower: "[(can|could|may) I] (decrease|lower|reduce|lessen|drop|soften|turn down|bring down|cut down|tone down|put down)"
  turn: "(turn|bring|put|crank|bump|take)"

intents:
  set:
    sentences:
      - "set the volume to {level}"
      - "[<want> to] (set|change|adjust|put|make|switch|move|turn|keep) <volume> [[to|at|on] {level}]"
      - "[<want> to] (<raise>|<lower>) <it> to {level}"
      - "[<want> to] <turn> <it> (up|down) to {level}"
      - "[<want>] <volume> [set|up|down|(should|needs to|must|to) (go|be [set|changed|raised|increased|lowered|decreased])] [to|at|on] {level}"
      - "{level} volume"
    examples: [set the volume, change the sound level, I want the volume at a different level]

  louder:
    sentences:
      - "turn the volume up [{step}]"
      - "[<want> to] <raise> (<it>|<of_music>) [{step}] [more]"
      - "[<want> to] <turn> <it> ([back] up [{step}] [more]|{step} up)"
      - "<volume> up [{step}]"
      - "[(make|set|turn|play|<want>) <it>|speak|talk|be|get|go] [even|{step}] (louder|[more] loudly|loud) [in here]"
      - "(make|set|turn|<want>) <volume> [{step}] (higher|up)"
      - "(speak up|more volume|turn up)"
      - "(<wish> <it>|<it> <ought>|(can|could) <it> be) (increased|raised|boosted|turned up|louder|higher)"
      - "[it is|that is|you are|<volume> is|the music is] [still|much|way|a bit] too (quiet|soft)"
      - "<volume> is too low"
      - "I (can not|cannot|can't|can barely|can hardly) hear (you|it|the music|a thing|anything)"
    examples: [increase the volume, make the speaker louder, the sound needs to be higher, it is not loud enough]

  quieter:
    sentences:
      - "turn the volume down [{step}]"
      - "[<want> to] <lower> (<it>|<of_music>) [{step}] [more]"
      - "[<want> to] (<turn>|tone|keep) <it> ([back] down [{step}] [more]|{step} down)"
      - "<volume> down [{step}]"
      - "[(make|set|turn|play|<want>) <it>|speak|talk|be|get|go] [even|{step}] (quieter|softer|more (quietly|softly)|less loud[ly]) [in here]"
      - "(make|set|turn|<want>) <volume> [{step}] (lower|down)"
      - "(<wish> <it>|<it> <ought>|(can|could) <it> be) (decreased|lowered|reduced|turned down|quieter|softer|lower)"
      - "(quiet down|less volume|not so loud|turn down)"
      - "[it is|that is|you are|<volume> is|the music is] [still|much|way|a bit] too loud"
      - "<volume> is too high"
    examples: [decrease the volume, make the speaker quieter, the sound needs to be lower, stop shouting]

  mute:
    sentences:
      - "mute [<it>] [<while>]"
      - "((turn|switch) (off <volume>|<volume> off)|(sound|volume) off) [<while>]"
      - "((go|be|stay|keep) silent|(stay|keep) quiet|[enter|activate|turn on] (silent|quiet) mode [on]) [<while>]"
      - "be quiet <while>"
    examples: [mute the sound]

  unmute: ["unmute [<it>]", "(turn|switch) ([back] on <volume>|<volume> [back] on)", "sound [back] on"]

  status:
    sentences:
      - "(what is|tell me|check) (<volume>|the current volume) [at|set to]"
      - "(how loud (is <it>|are you)|what volume (is (it|this)|are you) [at|on])"
    examples: [what is the volume level now]
