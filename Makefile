# Each target installs what it needs, and says so first. `make help` lists them.

PYTHON ?= python3
BIN := .venv/bin
PREPARE := @$(PYTHON) tools/prepare.py

.PHONY: help play test prove replays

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
	$(BIN)/pytest $(ARGS)

prove: export CUTAWAY_PROVE = 1
prove: test  ## the same at full counts, then prove every shipped level
	$(BIN)/cutaway check

replays:  ## remake the shipped replays, after a change of rules
	$(PREPARE) play
	$(BIN)/python -m tools.replays
