name: Music

plans:
  play:
    comment: Plays a song, an album, an artist, or everything at random
    function_name: play music
    priority: low
    events: [play]
    output_contexts: &music [{name: music, until: closed}]
    tasks:
      - call: music.play
        with: {title: "{{ title }}", artist: "{{ artist }}", album: "{{ album }}", name: "{{ name }}"}
        into: playing
        on_error:
          - if: error == 'not_found'
            say: Sorry, I can't find {{ [said.title or said.album or name, said.artist] | select | join(' by ') }} in your music.
          - if: error == 'no_folder'
            say: I have no music. Name a music folder in the settings.
          - if: error == 'scanning'
            say: I'm still reading your music folder. Ask again in a moment.
          - if: error not in ['not_found', 'no_folder', 'scanning']
            say: Sorry, I found no music in your music folder.
      - if: playing.by in ['artist', 'album']
        say: Playing {{ playing[playing.by] | trim('.') }}.
      - if: playing.by not in ['artist', 'album']
        say: Playing {{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.

  next:
    function_name: play the next song
    events: [next]
    tasks:
      - {call: music.next, into: playing}
      - &nothing
        if: playing.state == 'stopped'
        say: Nothing is playing.
      - &announce
        if: playing.state != 'stopped'
        say: "{{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}."

  previous:
    function_name: play the previous song
    events: [previous]
    tasks:
      - {call: music.previous, into: playing}
      - *nothing
      - *announce

  again:
    function_name: start the song again
    events: [again]
    tasks:
      - {call: music.previous, with: {tracks: 0}, into: playing}
      - *nothing

  identify:
    function_name: say what is playing
    events: [identify]
    tasks:
      - {call: music.status, into: playing}
      - *nothing
      - *announce

  pause:
    function_name: pause the music
    events: [pause]
    tasks:
      - {call: music.pause, into: playing}
      - *nothing

  resume:
    function_name: resume the music
    events: [resume]
    output_contexts: *music
    tasks:
      - {call: music.resume, into: playing}
      - {if: playing.state == 'stopped', close: music}
      - {if: playing.state == 'stopped', say: There is nothing to resume.}

  stop:
    function_name: stop the music
    events: [stop_music]
    tasks: &stop
      - close: music
      - call: music.stop

  turn_off:
    comment: Of the things that "it" may be, the one that was turned on last wins
    function_name: stop the music
    input_contexts: [music]
    events: [stop_it]
    tasks: *stop

  started:
    comment: The speaker takes "stop" even for music that was asked for from elsewhere
    events: [{signal: music_started}]
    output_contexts: *music

  ended:
    events: [{signal: music_ended}]
    tasks:
      - close: music

  rescan:
    function_name: look for new music
    events: [rescan]
    tasks:
      - call: music.rescan
      - say: Looking for new music.
