"""The `translations` folder of one app."""

import logging
from pathlib import Path
from threading import Lock

from assistant.apps.translations.translation import Translation
from assistant.dialogue.model.app import App
from assistant.errors import Fault
from assistant.language.codes import codes

log = logging.getLogger(__name__)


class TranslationFolder:
    def __init__(self, files: dict[str, Path]) -> None:
        self.languages = tuple(files)
        self._files = {codes(language)[0]: path for language, path in files.items()}
        self._faults: dict[str, list[Fault]] = {}
        self._lock = Lock()

    def paths(self, language: str) -> list[Path]:
        """A region's file, such as de-AT.yaml, is laid over that of its language."""
        return [self._files[code] for code in reversed(codes(language)) if code in self._files]

    def add(self, app: App, language: str, *, quietly: bool = False) -> list[Fault]:
        """Read the language once. With an error in it, the app goes without, and that is logged."""
        with self._lock:
            if language not in self._faults:
                self._faults[language] = self._add(app, language)
                for fault in () if quietly else self._faults[language]:
                    log.log(
                        logging.WARNING if fault.warning else logging.ERROR,
                        "%s: %s",
                        fault.source,
                        fault.message,
                    )
            return self._faults[language]

    def _add(self, app: App, language: str) -> list[Fault]:
        if not (paths := self.paths(language)):
            return []
        translation = Translation(app, language, paths)
        if all(fault.warning for fault in translation.faults):
            translation.add_to_app()
        return sorted(set(translation.faults))
