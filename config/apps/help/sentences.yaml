classes:
  tongue:
    phrases:
      - {say: English, value: "'en'"}
      - {say: German, value: "'de'"}
      - {say: French, value: "'fr'"}
      - {say: Spanish, value: "'es'"}
      - {say: "(Mandarin|[Mandarin] Chinese)", value: "'zh'"}
  # Understood in every language, so that nobody is stranded in one that they do not speak.
  way_back:
    phrases:
      - {say: "[please|(can|could|would) you [please]] ((speak|talk|answer) [to me] [in]|(switch|change|go) [back] to|back to) English [again|please]|English please", value: "'en'"}
      - {say: "(sprich|spreche|rede) [wieder] Deutsch [bitte]|Deutsch bitte", value: "'de'"}
      - {say: "(parle|parlez) [en] français", value: "'fr'"}
      - {say: "(habla|hablar) [en] español", value: "'es'"}
      - {say: "(说|讲)(中文|汉语|普通话)", value: "'zh'"}
  topic:
    - {value: timers, synonyms: [timer]}
    - {value: alarms, synonyms: [alarm, reminders]}
    - {value: lists, synonyms: [shopping list, to do list]}
    - music
    - volume

rules:
  said: >-
    (that|it|this|yourself|what you [just] (said|told me|asked [me]|mentioned|were saying)|[the|that|your] [last|previous]
    (question|answer|response|reply|sentence|phrase|statement|message|comment|words|information|part|bit|one|thing [you said]))
  again: "(again|over [again]|(one more|another|a second) time|once (more|again))"
  missed: >-
    (I (did not|could not|couldn't) [quite] (hear|catch|get|understand) [you|<said>]|I missed <said>)
  tell: "(tell me|let me know|show me|list|explain|(I want|I would like|I need) to know)"
  things: >-
    [all [of]] [the] [different] [(kind[s]|sort[s]|type[s]|categories|range) of]
    (thing[s]|stuff|question[s]|queries|inquiries|subject[s] [areas|matter]|topic[s]|areas|fields|tasks|jobs|commands|requests
    |skills|features|functions|services|information|info|knowledge|help|assistance)
  ask: "(ask [you|the assistant] [about|for|to (do|help with)]|ask of you|say [to you]|tell you [to do]|use you for|give you)"
  able: >-
    (capable of [doing|answering]|good (at|for|with)|[most] familiar with|aware of|(knowledgeable|informed|[well] versed|skilled|[an] expert) (about|in|on|at)
    |(trained|programmed|designed|built) (on|for|to <do>))
  do: "(do [for me]|answer|handle|accomplish|perform|understand|offer|respond to|talk about|tell me [about]|(help|assist) [me] with)"

intents:
  repeat:
    sentences:
      - "say that again"
      - "[<missed> [so]] [please] [(can|could|would|will) you [please]] ((repeat|restate|reiterate) [<said>] [<again>]|(say|tell me|ask [me]|go (over|through)|state|read) [<said>] <again>|replay <said>)"
      - "<missed>"
      - "(what (did you [just] (say|ask [me]|tell me|mention)|was <said> [you [just] said]|was [just] said|were you saying) [again]|come again|pardon [me]|I beg your pardon|say what|what|huh)"
      - "((one more|another) time|once more)"
      - "(I want|I need|I would like) (to hear <said> <again>|[to have] <said> (repeated|said <again>))"
      - "(run|play) that (by|past) me <again>"
      - "(can|could|may) I (hear|get|have) <said> <again>"
    examples:
      - say that again
      - repeat the last thing you said
      - I did not hear you, please tell me again
      - let me hear your answer one more time

  suggest:
    sentences:
      - "what can you do"
      - "[<tell>] (what|which) [else|<things>] ((can|could|may|should) I|I (can|could|may|should)|am I (able|allowed) to) <ask>"
      - "[<tell>] (what|which) [else|all|<things>] ((can|could|do) you|you (can|could)|(are you|you are) able to|do you know how to) <do> [exactly]"
      - "[<tell>] (what|which) <things> (do you|you) (know [about|best|well|most about]|have [(answers|an answer) (for|to)]|support|accept|cover|specialize in)"
      - "[<tell>] (what|which|<things>) [<things>|that] (are you|you are) <able>"
      - "what are <things> [that] you are <able>"
      - "((can|could|may) I <ask>|(can|could) you <do>) (anything|everything|<things>)"
      - "(what are|<tell>) <things> [that] (you (can <do>|know [about])|I can <ask>)"
      - "(what are|<tell>) (your (skills|abilities|capabilities|features|functions|commands)|(my|the) (options|choices|commands))"
      - "how ((can|do|could) you (help|assist) [me]|(can|do) I use you|do you work)"
      - "(help [me]|I need [some] help)"
    examples:
      - what can you do
      - what kinds of questions can I ask you
      - which subjects are you familiar with
      - what are you knowledgeable about
      - what sorts of things are you able to help me with
      - is there anything that you cannot answer
      - which questions do you have an answer to
      - are there particular topics that I can ask about
      - what can be asked of you
      - in what ways could you be useful to me
      - what would I gain from using you
      - what is it possible to get you to do
      - I am curious how much you know and what you are for
      - are there limits to what I may ask you about
      - show me some examples of everything that you offer
      - give me a list of the commands you understand

  explain:
    - "help [me] with [the] {topic}"
    - "how (do|does) [the] {topic} work"
    - "how do I use [the] {topic}"

  switch_language:
    - "(speak|talk|answer) [to me] [in] {tongue}"
    - "(switch|change) [[the|your] language] to {tongue}"
    - "(switch|change) [the|your] language"
    - &way_back "{way_back:tongue}"
