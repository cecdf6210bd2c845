a small number is out of ten:
  - {user: set the volume to 4, say: Volume 40 percent.}
  - {user: volume 55, say: Volume 55 percent.}
  - {user: turn it down to five percent, say: Volume 5 percent.}
  - {user: full volume, say: Volume 100 percent.}
  - {user: set the volume to 300, mentions: [Sorry]}
  - {user: change the volume, outcome: asked}
  - {user: six, say: Volume 60 percent.}

up and down stop at the ends:
  - {user: volume nine}
  - {user: louder, plan: louder, say: Volume 100 percent.}
  - {user: turn it up, say: Volume 100 percent.}
  - {user: that's too loud, plan: quieter, say: Volume 90 percent.}
  - {user: turn the volume down by 75 percent, say: Volume 15 percent.}
  - {user: much quieter, say: Volume 10 percent.}

muting keeps the volume to come back to:
  - {user: volume 3}
  - {user: set the volume to 0, say: Muted.}
  - {user: unmute, say: Volume 30 percent.}
  - {user: mute, say: Muted.}
  - {restart: 60}
  - {user: what's the volume, say: Muted.}
  - {user: louder, say: Volume 40 percent.}

quiet hours are explained:
  - user: volume 8
    tools: {volume.set: {percent: 80, muted: false, limit: 20, until: "07:00"}}
    say: Volume 80 percent. Quiet hours hold it at 20 until 7 AM.

muting for a while ends by itself, unless it is muted for good:
  - {user: mute for twenty minutes}
  - {wait: 1199}
  - {user: what is the volume, say: Muted.}
  - {wait: 2}
  - {user: what is the volume, say: Volume 70 percent.}
  - {user: go silent for an hour}
  - {user: mute}
  - {wait: 3601}
  - {user: what is the volume, say: Muted.}
