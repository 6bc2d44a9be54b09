PYTHON ?= $(if $(filter Windows_NT,$(OS)),py,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
SETUP := .venv/.installed
CAD := .venv/.installed-cad

.PHONY: setup setup-emulator setup-enclosure play flash test test-slow test-chip test-emulated \
	test-enclosure lint art pictures packs bench bench-device bench-coach bench-packs \
	bench-journey enclosure board release web bench-web

setup: $(SETUP)

$(SETUP): pyproject.toml
	$(PYTHON) run.py setup

$(CAD): $(SETUP)
	$(BIN)/python -m pip install --quiet --editable ".[enclosure]"
	touch $@

setup-emulator: $(SETUP)
	$(BIN)/python -m host_tools.emulator.install

setup-enclosure: $(CAD)

play flash test:
	$(PYTHON) run.py $@ $(ARGS)

test-slow: $(SETUP)
	$(BIN)/pytest -n auto -m "slow and not emulated" --ignore tests/enclosure $(ARGS)

test-chip: setup-emulator
	$(BIN)/pytest -n auto -rfE -m "emulated and (short_chip_set or not slow)" --ignore tests/enclosure $(ARGS)

test-emulated: setup-emulator
	PYRAMID_REQUIRE_UF2=1 $(BIN)/pytest -n auto -m emulated --ignore tests/enclosure $(ARGS)

test-enclosure: $(CAD)
	$(BIN)/pytest tests/enclosure $(ARGS)

lint: $(CAD)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

art: $(SETUP)
	$(BIN)/python -m host_tools.art

pictures: $(SETUP)
	$(BIN)/python -m host_tools.pictures

packs: $(SETUP)
	$(BIN)/python -m host_tools.packs.shipped
	$(BIN)/python -m host_tools.journey.shipped

bench: $(SETUP)
	$(BIN)/python -m benchmarks.solver $(ARGS)

bench-web: $(SETUP)
	$(BIN)/python -m benchmarks.web $(ARGS)

web: $(SETUP)
	$(BIN)/pyramid web build/web --serve $(ARGS)

bench-device: setup-emulator
	$(BIN)/python -m benchmarks.device $(ARGS)

bench-coach: setup-emulator
	$(BIN)/python -m benchmarks.coach $(ARGS)

bench-packs: setup-emulator
	$(BIN)/python -m benchmarks.packs $(ARGS)

bench-journey: $(SETUP)
	$(BIN)/python -m benchmarks.journey $(ARGS)

enclosure: $(CAD)
	$(BIN)/python -m enclosure $(ARGS)

board: $(CAD)
	$(BIN)/python -m enclosure.pcb $(ARGS)

release: $(SETUP)
	$(BIN)/pyramid release dist/release $(ARGS)
