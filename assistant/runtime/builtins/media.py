"""The service behind the built-in tools that make or shape sound: volume and music.

Without a mixer, as in `chat` and `test`, they keep their state and make no sound.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from assistant.dialogue.events import Event
from assistant.language.definitions import Member
from assistant.runtime.builtins.player import Player
from assistant.runtime.builtins.volume import Volume
from assistant.runtime.clock import Clock
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage
from assistant.tools.music_library import FIELDS, MAX_MEMBERS, Library

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer


class MediaTools:
    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        clock: Clock,
        mixer: "Mixer | None",
        post: Callable[[Event], None],
        changed: Callable[[], None],
    ) -> None:
        self._changed = changed
        self.offered_stations = list(settings.radio)
        """For the apps that are being loaded, which is before their settings are taken up."""
        self._volume = volume = Volume(settings.volume, storage, clock, mixer)
        self._player = player = Player(self._library(settings), mixer, post)
        player.stations = settings.radio
        self.tools: Mapping[str, Callable[..., Any]] = {
            "volume.status": volume.status,
            "volume.set": volume.set,
            "volume.change": volume.change,
            "volume.mute": volume.mute,
            "music.names": player.names,
            "music.status": player.status,
            **{
                f"music.{change.__name__}": player.reversibly(change)
                for change in (
                    player.play,
                    player.tune,
                    player.next,
                    player.previous,
                    player.pause,
                    player.resume,
                    player.stop,
                    player.return_to,
                )
            },
            "music.rescan": lambda: player.library.rescan(),
        }

    def sources(self) -> Mapping[str, Sequence[Member]]:
        catalogue = self._player.library.catalogue
        names = {"playlists": sorted(catalogue.playlists)[:MAX_MEMBERS], "stations": self.offered_stations}
        return {f"music.{field}s": catalogue.members(field) for field in FIELDS} | {
            f"music.{kind}": [Member(name, (name,)) for name in each] for kind, each in names.items()
        }

    def await_scan(self) -> None:
        self._player.library.await_scan()

    def reload(self, settings: Settings) -> None:
        """What is playing goes on."""
        self._volume.settings, self._player.stations = settings.volume, settings.radio
        if settings.music != self._player.library.folder:
            self._player.library.close()
            self._player.library = self._library(settings)

    def close(self) -> None:
        self._player.library.close()
        self._player.stop()

    def _library(self, settings: Settings) -> Library:
        return Library(settings.music, settings.cache / "music.json", self._changed)
