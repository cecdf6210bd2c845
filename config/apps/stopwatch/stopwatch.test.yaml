it runs through a restart, and not while it is stopped:
  - {user: check the stopwatch, say: The stopwatch is not running.}
  - {user: start a stopwatch, say: Stopwatch started.}
  - {wait: 30}
  - {restart: 60}
  - {user: start the stopwatch, say: "The stopwatch is already running, at 1 minute and 30 seconds."}
  - {user: stop the stopwatch, say: Stopwatch stopped at 1 minute and 30 seconds.}
  - {wait: 20}
  - {user: resume the stopwatch}
  - {wait: 30}
  - {user: how long has the stopwatch been running, say: The stopwatch is at 2 minutes.}

a reset can be undone:
  - {user: start the stopwatch}
  - {wait: 10}
  - {user: pause it, say: Stopwatch stopped at 10 seconds.}
  - {user: reset the stopwatch, say: Stopwatch reset.}
  - {user: undo that}
  - {user: what's on the stopwatch, say: The stopwatch is stopped at 10 seconds.}
