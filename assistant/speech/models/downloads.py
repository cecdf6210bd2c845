"""Installing a model from the hub. It appears under its name only once it is whole and verified."""

import json
import logging
import os
import shutil
import zipfile
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from assistant.errors import AssistantError
from assistant.speech.models.catalogue import RECEIPT, File, Model, Models, checksum


class NoNetwork(AssistantError):
    """The hub cannot be reached."""


def install(models: Models, model: Model) -> bool:
    """Make the model usable, replacing a damaged copy. Returns whether anything had to be fetched."""
    if models.status(model, thorough=True) == "installed":
        return False
    try:
        models.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(models.folder / ".lock"):
            if models.status(model, thorough=True) != "installed":  # another process may have been first
                _install(models, model)
    except OSError as error:
        raise AssistantError(
            f"Cannot install {model.name} in {models.folder}: {error.strerror or error}. "
            "Make room there, or name another folder under `models` in the settings."
        ) from None
    return True


def _install(models: Models, model: Model) -> None:
    target = models.location(model)
    # The work folder outlives a failure, so that a second try fetches only the files that are missing.
    work = target.with_name(f".{model.name}.partial")
    downloads = [_verified(models, model, file, work / "downloads") for file in model.files]
    staged = work / "model"
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir()
    if downloads[0].suffix == ".zip":
        staged = _unpack(downloads[0], staged)
    else:
        for download in downloads:
            download.rename(staged / download.name)
    for path in [*staged.rglob("*"), staged]:
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)  # or a power cut could leave the name in place and the contents not
        os.close(descriptor)
    shutil.rmtree(target, ignore_errors=True)
    staged.rename(target)
    shutil.rmtree(work)


def _verified(models: Models, model: Model, file: File, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    if file.matches(placed := models.location(model) / file.name):
        return Path(shutil.copy(placed, folder))
    path = _download(models, model, file, folder)
    if not file.matches(path):
        path.unlink()
        raise AssistantError(
            f"{file.path} from {model.address} does not match its checksum, so {model.name} was not "
            f"installed. Run `assistant models fetch {model.name}` again."
        )
    return path


def _download(models: Models, model: Model, file: File, folder: Path) -> Path:
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it narrates each retry
    try:
        return Path(hf_hub_download(model.repository, file.path, revision=model.revision, local_dir=folder))
    except Exception as error:  # the hub's client lets its HTTP library's own errors through
        if isinstance(error, OSError) and error.errno:
            raise
        cause = error.__cause__ if isinstance(error, LocalEntryNotFoundError) else error
        status = cause.response.status_code if isinstance(cause, HfHubHTTPError) else None
        reason = f"it answered {status}" if status else "the connection failed"
        raise (AssistantError if status else NoNetwork)(
            f"Cannot download {model.name} from {model.address}: {reason}. Check the network and run "
            f"`assistant models fetch {model.name}`. {models.by_hand(model)}"
        ) from None


def _unpack(archive: Path, folder: Path) -> Path:
    """Returns the model's own folder, which is the only thing in a Vosk archive."""
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(folder)
    entries = list(folder.iterdir())
    root = entries[0] if len(entries) == 1 and entries[0].is_dir() else folder
    receipt = [
        asdict(File(str(path.relative_to(root)), path.stat().st_size, checksum(path)))
        for path in sorted(root.rglob("*"))
        if path.is_file()
    ]
    (root / RECEIPT).write_text(json.dumps(receipt, indent=1), encoding="utf-8")
    return root
