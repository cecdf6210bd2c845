"""`assistant models`: what is installed, and fetching what is not."""

import logging
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from assistant.cli.options import load_settings
from assistant.cli.output import print_json
from assistant.errors import AssistantError, FaultyFiles, did_you_mean
from assistant.runtime.required_models import RequiredModel, needs
from assistant.runtime.settings import Settings
from assistant.speech.asr.moonshine.weights import fast_decoder
from assistant.speech.asr.whisper.model import runnable
from assistant.speech.models.catalogue import Kind, MissingModel, Model, Models
from assistant.speech.tts.piper_split import halves
from assistant.speech.tts.voices import voice_file

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "fetch"], default="list")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="by default, all that the settings and apps use"
    )
    parser.add_argument(
        "--required", action="store_true", help="fetch only for the language that is listened to"
    )


def run(args: Namespace) -> int:
    settings = load_settings(args)
    models = Models(settings.models)
    for name in args.names:
        if name not in models.catalogue:
            hint = did_you_mean(name, models.catalogue) or "."
            raise AssistantError(f"No model is called '{name}' (see `assistant models`){hint}")
    named = [models.catalogue[name] for name in args.names]
    if args.action == "list":
        _list(models, named or list(models.catalogue.values()), _uses(settings, models), as_json=args.json)
    elif named:
        for model in named:
            _fetch(models, model.kind, model)
    else:
        _fetch_needed(
            models, [need for need in needs(settings, models) if need.required or not args.required]
        )
    return 0


def _uses(settings: Settings, models: Models) -> dict[Model | Path, str]:
    try:
        wanted = needs(settings, models)
    except FaultyFiles:
        log.warning("The apps have faults, so what they use is not shown. Run `assistant check`.")
        return {}
    uses: dict[Model | Path, str] = {}
    for need in wanted:
        with suppress(MissingModel):
            uses.setdefault(need.model(models), "required" if need.required else "optional")
    return uses


def _list(models: Models, listed: list[Model], uses: dict[Model | Path, str], *, as_json: bool) -> None:
    row = "{name:29}{kind:11}{language:10}{megabytes:>3}  {licence:15}{status:11}{use}"
    if not as_json:
        titles = {key: key.upper() for key in ("name", "kind", "language", "licence", "status", "use")}
        print(row.format(**titles, megabytes="MB"))
    for model in listed:
        record = {
            key: getattr(model, key) for key in ("name", "kind", "language", "licence", "address", "size")
        }
        record |= {"status": models.status(model), "use": uses.get(model, "")}
        if as_json:
            print_json(record)
        else:
            print(row.format(**record, megabytes=round(model.size / 1e6)).rstrip())
    if not as_json:
        print(f"\nThey are kept in {models.folder}")


def _fetch_needed(models: Models, wanted: list[RequiredModel]) -> None:
    from assistant.speech.models.downloads import NoNetwork

    left_out: dict[str, AssistantError] = {}
    offline = False

    def fetch(kind: Kind, model: Model | Path) -> None:
        nonlocal offline
        if offline and isinstance(model, Model) and models.status(model) == "missing":
            # Each try would wait for the network again.
            raise NoNetwork(
                f"{model.name} needs the network too. {models.remedy(model)} {models.by_hand(model)}"
            )
        try:
            _fetch(models, kind, model)
        except NoNetwork:
            offline = True
            raise

    for need in wanted:
        try:
            try:
                fetch(need.kind, need.model(models))
            except AssistantError as error:
                if not need.spare or models.is_present(need.kind, need.language):
                    raise
                log.warning("%s\nTrying %s in its place.", error, need.spare.name)
                fetch(need.spare.kind, need.spare)
        except AssistantError as error:
            if need.essential:
                raise
            if need.required:
                log.warning("%s\nUntil then espeak-ng speaks, which sounds robotic.", error)
            else:
                left_out[f"{'speaking' if need.kind == 'voice' else 'understanding'} {need.language}"] = error
    if left_out:
        first = next(iter(left_out.values()))
        log.warning(
            "The assistant will run without its optional models for %s.\n%s", ", ".join(left_out), first
        )


def _fetch(models: Models, kind: Kind, model: Model | Path) -> None:
    from assistant.speech.models.downloads import install

    if isinstance(model, Model):
        log.info("%s: %s", model.name, "installed" if install(models, model) else "already installed")
    # Models are converted now, because the service cannot write here.
    path = models.location(model) if isinstance(model, Model) else model
    if kind == "moonshine" and not fast_decoder(path):
        log.warning("%s could not be converted, so it will be slow; --verbose says why.", path)
    if kind == "whisper":
        runnable(path)
    if kind == "voice":
        voice = voice_file(path)
        if not halves(voice, models.folder):
            log.warning(
                "%s could not be set up for streaming, so it will be slow; --verbose says why.", voice
            )
