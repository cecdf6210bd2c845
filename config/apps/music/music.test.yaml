with nothing playing:
  - {user: next, plan: next, say: Nothing is playing.}
  - {user: pause, say: Nothing is playing.}
  - {user: resume, say: There is nothing to resume., contexts: []}
  - {user: turn it off, plan: null}
  - {user: play some music, outcome: failed, mentions: [music folder], contexts: []}

it means the music while that plays:
  - user: play Blue Moon by the Larks
    tools: &playing {music.play: {state: playing, title: Blue Moon, artist: The Larks, by: title}}
    beliefs: {name: Blue Moon, artist: the Larks}
    say: Playing Blue Moon by The Larks.
  - {user: turn it off, plan: turn_off, contexts: []}

stop still works after an hour:
  - {user: play something, tools: *playing}
  - {wait: 3600}
  - {user: stop, outcome: done, contexts: []}

the end of the music ends the context:
  - {user: shuffle my music, tools: *playing, contexts: [music]}
  - {signal: music_ended, say: "", contexts: []}
