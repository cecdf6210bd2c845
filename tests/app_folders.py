"""Apps written to a scratch folder and loaded, for tests."""

from textwrap import dedent

from assistant.apps.loading import load_apps
from assistant.language.loading.packs import Packs

PACKS = Packs()


def write_app(folder, text=None, **files):
    """`text` is app.yaml; a keyword such as `skimmer_json` names another file."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in ({"app_yaml": text} if text is not None else {}).items() | files.items():
        (folder / name.replace("_", ".")).write_text(dedent(content), encoding="utf-8")
    return folder


def load(*folders, sources=None):
    return load_apps(folders, PACKS, built_in_tools=["music.play"], sources=sources or {})
