"""Installing and finding models. Downloads come from a server that the test runs."""

import hashlib
import io
import json
import re
import subprocess
import sys
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from assistant.cli.main import main
from assistant.errors import AssistantError
from assistant.runtime.settings import Settings
from assistant.speech.models import catalogue
from assistant.speech.models.catalogue import File, MissingModel, Model, Models, read_catalogue
from assistant.speech.models.downloads import NoNetwork, install
from assistant.speech.registry import Recognisers

REVISION = "a" * 40


def archive():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as contents:
        contents.writestr("small-de/am/final.mdl", b"acoustics")
        contents.writestr("small-de/graph/HCLr.fst", b"a graph")
    return data.getvalue()


FILES = {"de/small-de.zip": archive(), "onnx/model.onnx": b"weights" * 999, "tokenizer.json": b"{}"}


def model(name, kind, language, *paths):
    files = (File(path, len(FILES[path]), "md5:" + hashlib.md5(FILES[path]).hexdigest()) for path in paths)
    return Model(name, kind, language, "MIT", tuple(files), "maker/models", REVISION)


VOSK = model("small-de", "vosk", "de", "de/small-de.zip")
MEANING = model("mini", "meaning", "en", "onnx/model.onnx", "tokenizer.json")


@pytest.fixture
def hub(monkeypatch):
    state = SimpleNamespace(files=dict(FILES), fetched=[], hang_up=False)

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.name = self.path.removeprefix(f"/maker/models/resolve/{REVISION}/")
            data = state.files.get(self.name, b"")
            self.send_response(200 if data else 404)
            self.send_header("Content-Length", len(data))
            self.send_header("ETag", hashlib.sha256(data).hexdigest())
            self.send_header("X-Repo-Commit", REVISION)
            self.end_headers()
            return data

        def do_GET(self):
            data = self.do_HEAD()
            state.fetched.append(self.name)
            self.wfile.write(data[:1] if state.hang_up else data)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr("time.sleep", lambda seconds: None)  # between the client's retries
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        state.stop = lambda: (server.shutdown(), server.server_close())
        yield state
        server.shutdown()


@pytest.fixture
def models(tmp_path):
    return Models(tmp_path / "models", {entry.name: entry for entry in (VOSK, MEANING)})


def test_the_catalogue_covers_five_languages_and_pins_every_file(tmp_path):
    shipped = Models(tmp_path)
    for language in "en", "de-AT", "fr", "es", "zh_CN":
        assert shipped.default("vosk", language) and shipped.default("voice", language)
    for entry in read_catalogue().values():
        assert entry.licence and re.fullmatch("[0-9a-f]{40}", entry.revision)
        assert all(
            re.fullmatch("md5:[0-9a-f]{32}|sha256:[0-9a-f]{64}", file.checksum) for file in entry.files
        )


def test_a_model_is_found_without_importing_the_hubs_client():
    code = """
import sys
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
print(Models(Settings().models).find("moonshine", "en").name, "huggingface_hub" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "moonshine-tiny-en False\n"


def test_an_installed_model_needs_no_network(hub, models):
    with pytest.raises(MissingModel, match=r"is missing\. Run `assistant models fetch small-de`"):
        models.find("vosk", "de")
    assert install(models, VOSK) and install(models, MEANING)
    hub.stop()
    assert not install(models, VOSK)
    assert (models.find("vosk", "de") / "graph/HCLr.fst").read_bytes() == b"a graph"
    assert (models.find("meaning", "en") / "model.onnx").read_bytes() == FILES["onnx/model.onnx"]
    assert sorted(path.name for path in models.folder.iterdir() if path.is_dir()) == ["mini", "small-de"]


@pytest.mark.parametrize(
    ("entry", "file"), [(VOSK, "graph/HCLr.fst"), (VOSK, "installed.json"), (MEANING, "model.onnx")]
)
def test_a_cut_file_is_noticed_and_replaced(hub, models, entry, file):
    install(models, entry)
    (models.location(entry) / file).write_bytes(b"cut")
    with pytest.raises(MissingModel, match=f"is damaged. Run `assistant models fetch {entry.name}`"):
        models.find(entry.kind, entry.language)
    assert install(models, entry)
    assert models.status(entry, thorough=True) == "installed"


def test_a_changed_byte_is_found_by_checksum(hub, models):
    install(models, VOSK)
    (models.location(VOSK) / "graph/HCLr.fst").write_bytes(b"A graph")
    assert models.status(VOSK, thorough=True) == "damaged"


def test_a_wrong_download_installs_nothing_and_only_it_is_fetched_again(hub, models):
    hub.files["tokenizer.json"] = b"[]"
    with pytest.raises(AssistantError, match="does not match its checksum"):
        install(models, MEANING)
    assert models.status(MEANING) == "missing"
    hub.files = FILES
    assert install(models, MEANING)
    assert hub.fetched.count("onnx/model.onnx") == 1


@pytest.mark.parametrize("accident", ["no network", "hang up"])
def test_a_failed_connection_says_what_to_do(hub, models, accident):
    hub.hang_up = True
    if accident == "no network":
        hub.stop()
    with pytest.raises(NoNetwork, match=r"failed\. Check the network and run `assistant models fetch mini`"):
        install(models, MEANING)
    assert models.status(MEANING) == "missing"


def test_an_unwritable_folder_says_what_to_do(hub, models):
    models.folder.touch()
    with pytest.raises(AssistantError, match="name another folder under `models`"):
        install(models, VOSK)


def test_a_model_may_be_a_folder_of_the_users(models, tmp_path):
    assert models.find("vosk", "nl", str(tmp_path)) == tmp_path
    with pytest.raises(MissingModel, match="did you mean 'small-de'"):
        models.find("vosk", "de", "smal-de")
    with pytest.raises(MissingModel, match="has no Vosk model for 'nl'"):
        models.find("vosk", "nl")


APP = """
name: Quiz
intents: {ask: [quiz me]}
plans:
  ask:
    events: [ask]
    beliefs:
      answer: {class: text, need: required, listen: de, prompts: [Say it in German.]}
    tasks: [say: Thanks.]
"""


@pytest.fixture
def command(hub, models, tmp_path, monkeypatch):
    """`assistant models`, for an English app that hears one answer in German."""
    entries = {**models.catalogue, "moonshine-tiny-en": read_catalogue()["moonshine-tiny-en"]}
    monkeypatch.setattr(catalogue, "read_catalogue", lambda: entries)
    models.folder.mkdir(exist_ok=True)
    (models.folder / "moonshine-tiny-en").symlink_to(Models(Settings().models).find("moonshine", "en"))
    monkeypatch.setenv("ASSISTANT_MODELS", str(models.folder))
    (tmp_path / "quiz").mkdir()
    (tmp_path / "quiz/app.yaml").write_text(APP)
    return lambda *words: main(["models", *words, "--app", str(tmp_path / "quiz")])


def test_fetch_gets_what_the_apps_use(command, hub, capsys):
    assert command("fetch", "--required") == 0
    assert command() == 0
    listing = capsys.readouterr().out
    assert re.search("mini .* installed +required", listing) and re.search(
        "small-de .* missing +optional", listing
    )
    assert command("fetch") == 0
    assert sorted(hub.fetched) == sorted(FILES)


def test_only_a_required_model_fails_the_fetch(command, hub, capsys, caplog):
    hub.files = {}
    assert command("fetch") == 1
    assert (
        "Cannot download mini from https://huggingface.co/maker/models: it answered 404"
        in capsys.readouterr().err
    )
    hub.files = {path: data for path, data in FILES.items() if "zip" not in path}
    assert command("fetch") == 0
    assert "without its optional models for understanding de" in caplog.text
    assert command("fetch", "small-de") == 1


def test_an_unknown_name_fetches_nothing(command, hub, capsys):
    assert command("fetch", "mini", "smal-de") == 1
    assert "did you mean 'small-de'" in capsys.readouterr().err
    assert not hub.fetched


def test_a_file_that_was_put_there_by_hand_is_not_downloaded(hub, models):
    hub.files = {}
    with pytest.raises(AssistantError) as raised:
        install(models, VOSK)
    assert f"put them in {models.location(VOSK)}" in str(raised.value)
    assert f"https://huggingface.co/maker/models/resolve/{REVISION}/de/small-de.zip" in str(raised.value)
    models.location(VOSK).mkdir()
    (models.location(VOSK) / "small-de.zip").write_bytes(FILES["de/small-de.zip"])
    assert install(models, VOSK) and models.status(VOSK, thorough=True) == "installed"


WHISPER = replace(model("tongues", "whisper", "many", "onnx/model.onnx"), languages=("en", "de", "it"))
VOICE = model("stimme", "voice", "de", "tokenizer.json")


@pytest.fixture
def household(hub, models, tmp_path, monkeypatch):
    """Fetches for an app in some languages, and gives the exit status and each language's engine."""
    entries = {each.name: each for each in (VOSK, WHISPER, VOICE, read_catalogue()["moonshine-tiny-en"])}
    monkeypatch.setattr(catalogue, "read_catalogue", lambda: entries)
    monkeypatch.setattr("assistant.cli.models.runnable", lambda folder: folder)  # these are no real weights
    models.folder.mkdir()
    (models.folder / "moonshine-tiny-en").symlink_to(Models(Settings().models).find("moonshine", "en"))
    del hub.files["tokenizer.json"]
    (tmp_path / "app").mkdir()

    def fetch(app="intents: {hello: {en: [hello], de: [hallo], it: [ciao]}}", **settings):
        (tmp_path / "app/app.yaml").write_text(app)
        (file := tmp_path / "settings.yaml").write_text(
            json.dumps({"models": str(models.folder), **settings})
        )
        status = main(["models", "fetch", "--app", str(tmp_path / "app"), "--config", str(file)])
        return status, [Recognisers(models.folder, {}).choice(each)[0] for each in ("en", "de", "it")]

    return fetch


def test_whisper_hears_a_language_only_for_want_of_vosk(household, hub, models, caplog):
    del hub.files["de/small-de.zip"]
    assert household(language="de") == (0, ["moonshine", "whisper", "whisper"])
    assert "espeak-ng speaks" in caplog.text
    hub.files = FILES
    install(models, VOSK)
    assert household(language="de") == (0, ["moonshine", "vosk", "whisper"])


@pytest.mark.parametrize(
    ("asked", "vosk", "fetched"),
    [
        ({}, False, False),
        ({"app": APP}, False, True),
        ({"language": "de"}, True, False),
        ({"language": "it"}, True, True),
    ],
)
def test_whisper_is_fetched_only_for_a_language_in_use(household, hub, asked, vosk, fetched):
    if not vosk:
        del hub.files["de/small-de.zip"]
    assert household(**asked)[0] == 0
    assert ("onnx/model.onnx" in hub.fetched) == fetched


def test_nothing_stands_in_for_what_the_settings_choose(household, hub):
    del hub.files["de/small-de.zip"]
    assert household(language="de", recognisers={"de": {"engine": "vosk"}})[0] == 1
    hub.files["de/small-de.zip"] = FILES["de/small-de.zip"]
    assert household(language="de", voices={"de": "stimme"})[0] == 1
    assert "onnx/model.onnx" not in hub.fetched


def test_with_no_source_it_says_which_file_to_put_where(household, hub, models, capsys):
    hub.stop()
    assert household(language="de")[0] == 1
    said = capsys.readouterr().err
    assert f"put them in {models.location(WHISPER)}" in said and "/onnx/model.onnx" in said
