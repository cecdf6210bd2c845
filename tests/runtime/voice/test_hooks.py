import sys

from assistant.runtime.voice import hooks
from assistant.runtime.voice.hooks import Hooks


def serve(commands, *states):
    running = Hooks(commands)
    for state in states:
        running.show(state)
    running.close()
    running.serve()


def test_states_that_have_passed_are_skipped_and_arguments_stay_text(tmp_path):
    def touching(name):
        return ["touch", str(tmp_path / name)]

    serve({"listening": touching("listening"), "idle": touching("idle; $HOME")}, "listening", "idle")
    assert [path.name for path in tmp_path.iterdir()] == ["idle; $HOME"]


def test_a_missing_failing_or_hanging_hook_is_only_logged(caplog, monkeypatch):
    monkeypatch.setattr(hooks, "TIMEOUT", 0.2)
    for command in (["no such program"], ["false"], [sys.executable, "-c", "import time; time.sleep(99)"]):
        serve({"muted": command}, "muted")
    assert caplog.text.count("The 'muted' hook failed") == 3
