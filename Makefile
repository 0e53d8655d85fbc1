PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock
BUILD_FLAGS := $(if $(DATA),--data "$(DATA)") $(if $(SEED),--seed $(SEED)) $(if $(JOBS),--jobs $(JOBS))

# .venv is kept until PYTHON names another interpreter than the one that it was made with.
IDENTIFY := -c 'import sys; print(sys.version)' 2>/dev/null
ifneq ($(origin PYTHON),file)
ifneq ($(shell $(PYTHON) $(IDENTIFY)),$(shell $(BIN)/python $(IDENTIFY)))
.PHONY: .venv/.run
endif
endif

# A mistyped folder would put the default site in dist/.
NEEDS_DATA := $(if $(DATA),@test -d "$(DATA)" || { echo 'DATA names no folder; `make init` makes one.'; exit 2; })

.PHONY: build init rebuild serve test sweep lint format catalogues check-wheel bench lock

build: .venv/.run
	$(NEEDS_DATA)
	$(BIN)/purrzle build $(BUILD_FLAGS)

init: .venv/.run
	$(BIN)/purrzle init "$(or $(DATA),mysite)"

rebuild: .venv/.run
	$(NEEDS_DATA)
	$(BIN)/purrzle build --fresh $(BUILD_FLAGS) $(if $(filter 1,$(REPLACE)),--replace-published)

serve: build
	$(BIN)/purrzle serve $(if $(PORT),--port $(PORT))

# The tests start many processes, and with PYTHONDONTWRITEBYTECODE each would compile the pipeline.
test sweep: .venv/.dev
	$(BIN)/python -m tools.browser
	$(BIN)/python -m compileall -q pipeline
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(if $(filter sweep,$@),-m sweep)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome check --error-on-warnings
	npx tsc
	npx tsc --project site_templates/worker

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	npx biome check --write

catalogues: .venv/.run
	$(BIN)/python -m tools.catalogues

check-wheel: .venv/.run
	$(BIN)/python -m tools.check_wheel $(FROM)

bench: .venv/.dev build
	$(BIN)/python -m tools.browser
	$(BIN)/python -m benchmarks $(ONLY)

lock: .venv/.run
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/.run: pyproject.toml requirements.lock
	@$(PYTHON) tools/check_python.py
	$(PYTHON) -m venv --clear .venv
	@echo "Installing into .venv"
	@$(PIP) --editable . || { echo "The install failed. If pip found no version of a package, \
		see which systems work in docs/launching.md."; exit 1; }
	touch $@

.venv/.dev: .venv/.run
	$(PIP) --editable '.[dev,dask]'
	touch $@

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "Linting the JavaScript needs Node.js and npm."; exit 1; }
	npm ci --no-audit --no-fund
	touch $@
