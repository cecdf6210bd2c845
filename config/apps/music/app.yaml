name: Music

plans:
  play:
    comment: Plays a song, an album, an artist, or everything at random
    function_name: play music
    priority: low
    events: [play]
    beliefs: {playlist: {class: playlist, verbatim: true}}
    output_contexts: &music [{name: music, until: closed}]
    tasks:
      - call: music.play
        with:
          title: "{{ title }}"
          artist: "{{ artist }}"
          album: "{{ album }}"
          name: "{{ name }}"
          playlist: "{{ playlist }}"
          shuffle: "{{ shuffled }}"
        into: playing
        on_error:
          - if: error == 'not_found'
            say: Sorry, I can't find {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' by ') }} in your music.
          - if: error == 'no_folder'
            say: I have no music. Name a music folder in the settings.
          - if: error == 'scanning'
            say: I'm still reading your music folder. Ask again in a moment.
          - if: error == 'no_tracks'
            say: Sorry, none of that playlist's songs is in your music folder.
          - if: error not in ['not_found', 'no_folder', 'scanning', 'no_tracks']
            say: Sorry, I found no music in your music folder.
      - if: playing.by in ['artist', 'album', 'playlist']
        say: Playing {{ playing[playing.by] | trim('.') }}.
      - if: playing.by not in ['artist', 'album', 'playlist']
        say: Playing {{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.

  tune:
    comment: Plays a radio station from the settings, or the last one
    function_name: play the radio
    events: [tune]
    beliefs: {station: {class: station}}
    tasks: &tune
      - {call: music.names, into: names}
      - set: {open: "{{ not station and names.stations | length > 1 and store.station not in names.stations }}"}
      - {if: open, run: choose_station}
      - {if: not open, run: start_station, with: {wanted: "{{ station or (store.station if store.station in names.stations) }}"}}

  radio_on:
    function_name: play the radio
    priority: lowest
    events: [radio_on]
    beliefs: {station: {class: station}}
    tasks: *tune

  choose_station:
    beliefs:
      answer: {class: station, need: required, prompts: ["Which station{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?"]}
    tasks:
      - {run: start_station, with: {wanted: "{{ answer }}"}}

  start_station:
    beliefs: {wanted: {class: station}}
    output_contexts: [{name: music, until: closed}, {name: radio, until: closed}]
    tasks:
      - call: music.tune
        with: {station: "{{ wanted }}"}
        into: playing
        on_error:
          - if: error == 'no_stations'
            say: I have no radio stations. Name some in the settings.
          - if: error != 'no_stations'
            say: Sorry, I have no station called {{ wanted }}.
      - set: {store.station: "{{ playing.title }}"}
      - say: Playing {{ playing.title }}.

  radio_failed:
    events: [{signal: radio_failed}]
    beliefs: {station: {class: text}, trouble: {class: text}}
    tasks:
      - {if: trouble == 'unreachable', say: "Sorry, I cannot reach {{ station }}."}
      - {if: trouble == 'unplayable', say: "Sorry, {{ station }} sends nothing that I can play."}
      - {if: trouble == 'stalled', say: "I have lost the connection to {{ station }}."}
      - {if: "trouble not in ['unreachable', 'unplayable', 'stalled']", say: "{{ station }} has stopped broadcasting."}

  playlists:
    function_name: name the playlists
    events: [playlists]
    tasks:
      - {call: music.names, into: names}
      - {if: not names.playlists, say: You have no playlists.}
      - if: names.playlists
        say: >-
          {% set all = names.playlists %}
          You have {{ all | length }} playlist{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.

  stations:
    function_name: name the radio stations
    events: [stations]
    tasks:
      - {call: music.names, into: names}
      - {if: not names.stations, say: You have no radio stations.}
      - if: names.stations
        say: >-
          {% set all = names.stations %}
          You have {{ all | length }} radio station{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.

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

  radio_off:
    function_name: stop the radio
    priority: lowest
    events: [radio_off]
    tasks: *stop

  own_radio_off:
    comment: While the speaker plays a station, it is the radio
    function_name: stop the radio
    input_contexts: [radio]
    events: [radio_off]
    tasks: *stop

  started:
    comment: The speaker takes "stop" even for music that was asked for from elsewhere
    events: [{signal: music_started}]
    output_contexts: *music

  ended:
    events: [{signal: music_ended}]
    tasks:
      - close: music
      - close: radio

  rescan:
    function_name: look for new music
    events: [rescan]
    tasks:
      - call: music.rescan
      - say: Looking for new music.
