PYTHON ?= python3
BIN := .venv/bin
DATA ?= ../shared/data
UV := $(BIN)/uv
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno --quiet
ROUTE_TO_SOUND_SERVER := $(if $(wildcard /usr/bin/pipewire-pulse /usr/bin/pulseaudio),libasound2-plugins pulseaudio-utils)

.PHONY: run install test lint bench train-encoder lock test-home-assistant test-general-questions test-arm

run: install  ## listen; with no sound device, replay a sample conversation into reply.wav
	$(BIN)/assistant run --or-sample

install: .venv/.installed  ## system libraries, .venv and the models
	@scripts/install-system libportaudio2 espeak-ng $(ROUTE_TO_SOUND_SERVER)
	@$(BIN)/python -m compileall -q assistant
	$(BIN)/assistant models fetch --required

test: install lint
	@scripts/install-system pulseaudio pulseaudio-utils libasound2-plugins chromium mkcert libnss3-tools systemd git
	$(BIN)/assistant models fetch whisper-base
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) lint
	$(DENO) fmt --check

bench: install .venv/.developing  ## measure, and write the tables of docs/performance.md
	$(BIN)/python -m benchmarks.all $(DATA) $(OPTIONS)

train-encoder: .venv-training/.installed  ## adapt the encoder to rooms, or resume doing so; see docs/training.md
	@scripts/install-system espeak-ng
	.venv-training/bin/python -m training $(DATA) $(OPTIONS)

test-home-assistant: install .venv/.developing  ## both directions against a real Home Assistant
	$(BIN)/python -m tests.tools.home_assistant.real

test-general-questions: install .venv/.developing  ## against a real llama.cpp; needs llama-server on the PATH
	$(BIN)/pytest -s tests/tools/language_model/real.py

test-arm: install  ## install and replay on emulated aarch64, and compare the records; OPTIONS="--suite trixie"
	@scripts/install-system mmdebstrap arch-test qemu-user-static
	$(if $(filter 0,$(shell id -u)),,sudo -E) $(BIN)/python scripts/replay_on_arm.py $(OPTIONS) $(DATA)/home/*.flac

lock: $(UV)  ## after changing the dependencies in pyproject.toml
	$(UV) pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	$(UV) pip compile -q --universal --python-version 3.11 --no-header --no-annotate --group dev -c requirements.lock -o requirements-dev.lock
	$(BIN)/python scripts/check_arm_wheels.py

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/install-system python3-venv
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q uv

.venv/.installed: requirements.lock pyproject.toml | $(UV)
	$(UV) pip install --python $(BIN)/python --compile-bytecode -r requirements.lock -e .
	@touch $@

.venv/.developing: requirements-dev.lock .venv/.installed
	$(UV) pip install --python $(BIN)/python -r requirements-dev.lock
	@touch $@

.venv-training/.installed: training/requirements.txt
	$(PYTHON) -m venv .venv-training
	.venv-training/bin/pip install -q -r training/requirements.txt
	@touch $@
