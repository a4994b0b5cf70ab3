# Each target installs what it needs, and says so first. `make help` lists them.

PYTHON ?= python3
BIN := .venv/bin
PREPARE := @$(PYTHON) tools/prepare.py
PATIENT := --override-ini faulthandler_timeout=3600
PACKAGER := @PYTHONPATH=packaging $(BIN)/python -m

.PHONY: help play test prove replays dist wine steam store-art

help:  ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s%s\n", $$1, $$2 }' Makefile

play:  ## open the game; ARGS="bruce --live" passes arguments
	$(PREPARE) play
	@$(BIN)/python -m game $(ARGS)

test:  ## run the linters, the type check and the tests, on samples
	$(PREPARE) test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -m "not real_time" $(ARGS)
	$(BIN)/pytest -m real_time

prove: export CUTAWAY_PROVE = 1
prove: export PYTEST_ADDOPTS = $(PATIENT)
prove: test  ## the same at full counts, then prove every shipped level
	$(BIN)/cutaway check

replays:  ## remake the shipped replays, after a change of rules
	$(PREPARE) play
	$(BIN)/python -m tools.replays

dist:  ## build the native archives into dist/; PLATFORMS=linux, windows or macos builds fewer
	$(PREPARE) dist
	$(PACKAGER) native $(PLATFORMS)

wine:  ## build for Windows and Linux, try the first under Wine, and compare the two
	$(PREPARE) wine
	$(PACKAGER) native linux windows
	$(BIN)/pytest $(PATIENT) tests/packaging/under_wine.py $(ARGS)

steam:  ## stage dist/'s archives as depots in dist/steam/, with build scripts for APP_ID=N; SDK=FOLDER adds Steam's libraries
	$(PREPARE) dist
	$(PACKAGER) steam depots "$(APP_ID)" $(DEPOT_IDS) --sdk="$(SDK)"

store-art:  ## draw Steam's capsules, screenshots and achievement icons into dist/steam/art/
	$(PREPARE) store-art
	$(PACKAGER) steam art
