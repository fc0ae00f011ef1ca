PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)
EXACTO := $(BIN)/exacto
JS_TOOLS := .ci/javascript/node_modules/.bin
SCREENS = $(shell $(BIN)/python -c 'from exacto_tools.devices.catalogue import by_size; print(*by_size())')

# Only what is given on make's command line counts: PORT or DEVICE may mean something else in a shell.
given = $(if $(filter command line,$(origin $1)),$(value $1))
# Make would expand each of them to export it, and so run a $(shell ...) in a café's name.
unexport ADDRESS DEVICE DRIVE PORT NAME PIN SETTINGS LANGUAGE SEED STATE KEYS SHOTS DAYS UF2 PICOSYSTEM_UF2
quoted = '$(subst ','\'',$1)'
option = $(if $(call given,$1),$2=$(call quoted,$(call given,$1)))
is = $(filter $2,$(call given,$1))
YES := 1 y Y yes Yes YES true True TRUE on On ON
NO := 0 n N no No NO false False FALSE off Off OFF
switch = $(if $(call is,$1,$(YES)),$2,$(if $(call is,$1,$(NO)),$3,$(if $(call given,$1),$(error $1 must be 1 or 0))))
WITH_UF2 = $(if $(call given,UF2),EXACTO_UF2=$(call quoted,$(call given,UF2)))
WITH_PICOSYSTEM = $(if $(call given,PICOSYSTEM_UF2),EXACTO_PICOSYSTEM_UF2=$(call quoted,$(call given,PICOSYSTEM_UF2)))

.PHONY: help play web flash test lint decks words gallery emulate bench soak

help: ## List these commands
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/make \1|\2/p' Makefile | awk -F'|' '{printf "%-13s %s\n", $$1, $$2}'

play: .venv/game ## Play in a window [DEVICE= SEED= STATE=]
	@$(EXACTO) play $(call option,DEVICE,--device) $(call option,SEED,--seed) $(call option,STATE,--state)

web: .venv/game ## Build the site into build/web, and serve it on localhost [PORT= ADDRESS=]
	@$(EXACTO) web --out build/web $(call option,ADDRESS,--address) $(or $(call option,PORT,--serve),--serve)

flash: .venv/game ## Put the game on a device [DEVICE= DRIVE= PORT= NAME= PIN= LANGUAGE= SETTINGS= KIOSK=1 TEST_CARD=1 ALL=1 SOURCE=1 DRY_RUN=1]
	@$(EXACTO) flash $(call option,DEVICE,--device) $(call option,DRIVE,--drive) $(call option,PORT,--port) \
		$(call option,NAME,--name) $(call option,PIN,--pin) $(call option,SETTINGS,--settings) \
		$(call option,LANGUAGE,--language) $(call switch,KIOSK,--kiosk,--no-kiosk) $(call switch,ALL,--all) \
		$(call switch,TEST_CARD,--test-card,--no-test-card) $(call switch,SOURCE,--source) $(call switch,DRY_RUN,--dry-run)

test: .venv/test ## Run the tests [UF2= and PICOSYSTEM_UF2= add those on the emulator]
	@$(WITH_UF2) $(WITH_PICOSYSTEM) $(BIN)/pytest -n auto

lint: .venv/test $(JS_TOOLS) ## Lint the Python and the JavaScript, and check types and the import order
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(JS_TOOLS)/biome check --error-on-warnings
	$(JS_TOOLS)/tsc -p host_tools/exacto_tools/web/js
	$(JS_TOOLS)/tsc -p host_tools/exacto_tools/web/js/tsconfig.worker.json
	$(JS_TOOLS)/tsc -p host_tools/exacto_tools/setup_page/js

decks: .venv/game ## Solve the shipped decks again, byte for byte
	@for screen in $(SCREENS); do \
		$(EXACTO) deck build --screen $$screen --seed 1 --out boards_data/$$screen.deck || exit; \
		$(EXACTO) deck build --screen $$screen --seed 2 --decks 1 --out boards_data/$$screen.demo || exit; \
	done

words: .venv/game ## Bring the translations' files up to date, or start one [LANGUAGE=]
	@$(EXACTO) words $(call option,LANGUAGE,--language)

gallery: .venv/game ## Draw every screen at every size into build/gallery [LANGUAGE=]
	@$(EXACTO) gallery $(call option,LANGUAGE,--language)

emulate: $(if $(call given,UF2),.venv/emulator) ## Run real CircuitPython on an emulated Pico or PicoSystem: UF2= [DEVICE= SEED= STATE= KEYS= SHOTS=]
	$(if $(call given,UF2),,$(error Name CircuitPython's UF2 for the Raspberry Pi Pico or the PicoSystem: make emulate UF2=FILE))
	@$(EXACTO) emulate $(call option,UF2,--uf2) $(call option,DEVICE,--device) $(call option,SEED,--seed) \
		$(call option,STATE,--state) $(call option,KEYS,--keys) $(call option,SHOTS,--shots)

bench: .venv/bench ## Measure speed, memory and size [UF2= adds the emulated Pico]
	@$(EXACTO) bench $(call option,UF2,--uf2)

soak: .venv/game ## Run a kiosk for a month of simulated time [DEVICE= DAYS=]
	@$(EXACTO) soak $(call option,DEVICE,--device) $(call option,DAYS,--days)

$(JS_TOOLS): .ci/javascript/package-lock.json
	@command -v npm >/dev/null || { echo "Checking the JavaScript needs npm. Install Node.js 18 or newer." >&2; exit 1; }
	@cd .ci/javascript && npm ci --silent --ignore-scripts --no-audit --no-fund

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Exacto needs Python 3.10 or newer: name one with PYTHON=")'
	@$(PYTHON) -m venv .venv || { rm -f $@; echo "On Debian or Ubuntu, install python3-venv first." >&2; exit 1; }

.venv/game .venv/emulator .venv/test .venv/bench: .venv/%: pyproject.toml | .venv/pyvenv.cfg
	@echo "Installing Python packages into .venv (once)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter game,$*),,[$*])'
	@touch .venv/game $@
