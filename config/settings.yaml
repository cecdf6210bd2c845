# Every setting at its default. Copy what you change to ~/.config/edge-assistant/settings.yaml.
# docs/settings.md describes each key. Those commented out have no default, or one that depends on the machine.

language: en
# timezone: Europe/Paris
# country: FR                  # for holidays

# apps: [my-apps]              # instead of the shipped apps
extra_apps: []                 # beside them
# custom_sentences: /config/custom_sentences
# language_packs: my-packs
meaning: true

wake:
  enabled: true
  phrase: Jarvis
  sensitivity: 0.5
  chime: true

listening:
  timeout: 8
  max_age: 5
  muted: false

recognisers: {}                # such as {en: {engine: vosk}}
voices: {}                     # such as {en: en_US-john-medium}
voice_memory_mb: 200

audio:
  # input: Jabra
  # output: Jabra
  echo_cancellation: true

volume:
  initial: 70
  # quiet_hours: {start: "22:00", end: "07:00", volume: 20}

routines: {}                   # such as {good night: [turn off all the lights, lock the front door]}
# music: ~/Music
radio: {}                      # such as {Jazz FM: "https://radio.example/jazz.mp3"}
hooks: {}                      # such as {listening: [/usr/local/bin/led, "on"]}
log_speech: false

# home_assistant:
#   url: http://homeassistant.local:8123
#   area: Kitchen

rooms: {}                      # such as {assist_satellite.nursery: {announcements: false}}

# general_questions:
#   url: http://localhost:11434/v1
#   model: llama3.2

server:
  host: 127.0.0.1
  # http: 8080
  # wyoming: 10300
  token_secret: ASSISTANT_TOKEN
  allowed_peers: []
  allowed_hosts: []
  # certificate: speaker.pem
  # private_key: speaker-key.pem
