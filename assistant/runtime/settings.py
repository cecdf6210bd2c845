"""The settings file. Every key is optional; config/settings.yaml shows the defaults."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from platformdirs import user_cache_path, user_config_path, user_data_path, user_state_path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, IPvAnyNetwork, ValidationInfo

from assistant import yamlfile
from assistant.apps.folders import CUSTOM_SENTENCES
from assistant.apps.formats.yaml.fields import Language
from assistant.apps.routines import Routine, Spoken
from assistant.dialogue.events import LOCAL
from assistant.errors import did_you_mean
from assistant.language import holidays

NAME = "edge-assistant"


def _beside_settings(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / path.expanduser()


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"unknown time zone '{name}'{did_you_mean(name, available_timezones())}") from None
    return name


def _known_country(code: str) -> str:
    if not holidays.is_known(code):
        hint = did_you_mean(code.upper(), holidays.countries())
        raise ValueError(
            f"unknown country '{code}'{hint or ': write a code such as GB, or GB-SCT for a region'}"
        )
    return code


Location = Annotated[Path, AfterValidator(_beside_settings)]
ClockTime = Annotated[str, Field(pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")]
Percent = Annotated[int, Field(ge=0, le=100)]
Seconds = Annotated[float, Field(gt=0, le=3600)]
Port = Annotated[int, Field(ge=0, le=65535)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class RecogniserSettings(Section):
    engine: Literal["moonshine", "vosk", "whisper"] | None = None
    model: str | None = None
    """A name in the catalogue, or a folder."""


class WakeSettings(Section):
    enabled: bool = True
    phrase: str = Field(default="Jarvis", min_length=2, max_length=60)
    sensitivity: float = Field(default=0.5, ge=0, le=1)
    chime: bool = True


class ListeningSettings(Section):
    timeout: Seconds = 8
    """How long the microphone waits for a command after the wake phrase, or for an answer."""
    follow_up: Annotated[float, Field(ge=0, le=60)] = 5
    """For how many seconds after a reply a fragment such as "and tomorrow" needs no wake phrase."""
    max_age: Seconds = 5
    muted: bool = False


class AudioSettings(Section):
    input: str | None = None
    output: str | None = None
    echo_cancellation: bool = True


class QuietHours(Section):
    start: ClockTime
    end: ClockTime
    volume: Percent = 20


class VolumeSettings(Section):
    initial: Percent = 70
    quiet_hours: QuietHours | None = None


def _web_address(example: str) -> AfterValidator:
    def checked(url: str) -> str:
        if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:.]+])(:\d{1,5})?(/[^\s?#]*)?", url):
            raise ValueError(f"write an address such as {example}, with no password in it")
        return url.rstrip("/")

    return AfterValidator(checked)


def _stream_address(url: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:.]+])(:\d{1,5})?([/?][!-~]*)?", url.strip()):
        raise ValueError(
            "write the stream's address, such as https://radio.example/live.mp3, with no password in it"
        )
    return url.strip()


def _to_do_list(entity: str) -> str:
    if not re.fullmatch(r"todo\.\w+", entity):
        raise ValueError("write a to-do list's entity ID, such as todo.shopping_list")
    return entity


def _secret_name(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,64}", name):
        raise ValueError("write the name of the variable or credential that holds the token, not the token")
    return name


class HomeAssistantSettings(Section):
    url: Annotated[str, _web_address("http://homeassistant.local:8123")]
    token_secret: Annotated[str, AfterValidator(_secret_name)] = "HOME_ASSISTANT_TOKEN"
    """The name of the environment variable or systemd credential that holds the token."""
    area: str | None = None
    """The speaker's own room, by name, alias or ID."""
    shopping_list: Annotated[str, AfterValidator(_to_do_list)] | None = None


class GeneralQuestionSettings(Section):
    url: Annotated[str, _web_address("http://localhost:11434/v1")]
    model: str | None = Field(default=None, min_length=1)
    token_secret: Annotated[str, AfterValidator(_secret_name)] = "GENERAL_QUESTIONS_TOKEN"
    timeout: Annotated[float, Field(gt=0, le=60)] = 15
    """How long each sentence of an answer is waited for."""


class RoomSettings(Section):
    name: Annotated[Spoken, Field(max_length=60)] | None = None
    language: Language | None = None
    area: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    """By name, alias or ID."""
    announcements: bool = True
    """Whether it hears what is announced to every room."""


def _speaker_has_one_language(rooms: dict[str, RoomSettings]) -> dict[str, RoomSettings]:
    if LOCAL in rooms and rooms[LOCAL].language:
        raise ValueError(f"the language of '{LOCAL}', this speaker, is the setting `language`")
    return rooms


class ServerSettings(Section):
    host: str = "127.0.0.1"
    http: Port | None = None
    wyoming: Port | None = None
    token_secret: str = "ASSISTANT_TOKEN"
    allowed_peers: tuple[IPvAnyNetwork, ...] = ()
    allowed_hosts: tuple[str, ...] = ()
    certificate: Location | None = None
    """With it, the HTTP port speaks HTTPS."""
    private_key: Location | None = None
    """Unless the certificate's file holds it."""


def _folder(variable: str, default: Path) -> Path:
    """systemd names a service's folders in its environment."""
    return Path(os.environ.get(variable, default))


class Settings(Section):
    language: Language = "en"
    timezone: Annotated[str, AfterValidator(_known_zone)] | None = None
    country: Annotated[str, AfterValidator(_known_country)] | None = None
    """Whose holidays count, if not those of the time zone's country."""
    apps: tuple[Location, ...] | None = None
    """Replaces the shipped apps."""
    extra_apps: tuple[Location, ...] = ()
    custom_sentences: Location | None = None
    """By default the folder of that name beside the settings file, if there is one."""
    language_packs: Location | None = None
    meaning: bool = True
    recognisers: dict[Language, RecogniserSettings] = {}
    voices: dict[Language, str] = {}
    """By language: a name in the catalogue, or an .onnx file."""
    voice_memory_mb: int = Field(default=200, ge=0)
    wake: WakeSettings = WakeSettings()
    listening: ListeningSettings = ListeningSettings()
    audio: AudioSettings = AudioSettings()
    volume: VolumeSettings = VolumeSettings()
    routines: dict[Spoken, Routine] = Field(default={}, max_length=200)
    """By the words that start each."""
    music: Location | None = None
    radio: dict[Spoken, Annotated[str, AfterValidator(_stream_address)]] = Field(default={}, max_length=200)
    """Each station's address, by its name."""
    hooks: dict[Literal["idle", "listening", "speaking", "muted"], tuple[str, ...]] = {}
    log_speech: bool = False
    home_assistant: HomeAssistantSettings | None = None
    rooms: Annotated[dict[str, RoomSettings], AfterValidator(_speaker_has_one_language)] = Field(
        default={}, max_length=200
    )
    """By the name of each one's conversation."""
    general_questions: GeneralQuestionSettings | None = None
    server: ServerSettings = ServerSettings()
    state: Location = Field(default_factory=lambda: _folder("STATE_DIRECTORY", user_state_path(NAME)))
    cache: Location = Field(default_factory=lambda: _folder("CACHE_DIRECTORY", user_cache_path(NAME)))
    models: Location = Field(
        default_factory=lambda: _folder("ASSISTANT_MODELS", user_data_path(NAME) / "models")
    )

    def detached(self, **changes: object) -> "Settings":
        """For looking at apps or trying them, which must reach no server, nor the household's music."""
        return self.model_copy(
            update={
                "home_assistant": None,
                "general_questions": None,
                "music": None,
                "radio": {},
                "routines": {},
                **changes,
            }
        )


def default_file() -> Path:
    return _folder("CONFIGURATION_DIRECTORY", user_config_path(NAME)) / "settings.yaml"


def load(given: Path | None = None) -> Settings:
    """Read the named file, which must exist, or the default one if it does."""
    path = given or default_file()
    if given or path.exists():
        settings = yamlfile.read(path).validate(Settings, context={"folder": path.parent})
    else:
        settings = Settings()
    if settings.custom_sentences or not (beside := path.parent / CUSTOM_SENTENCES).is_dir():
        return settings
    return settings.model_copy(update={"custom_sentences": beside.absolute()})
