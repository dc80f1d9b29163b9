PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Tests keep their embeddings out of the user's store.
FRESH_STORE = store=$$(mktemp -d) && trap 'rm -rf "$$store"' EXIT && GAUC_CACHE=$$store

.PHONY: install demo lab test notebooks lint export current docs

# Each command installs only what it needs.
EXTRAS_base :=
EXTRAS_test := [test]
EXTRAS_dev := [test,dev]
.PRECIOUS: .venv/has-%
.venv/has-%: settings.ini setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.$(EXTRAS_$*)'
	touch $@

install: .venv/has-dev

demo: .venv/has-base
	$(BIN)/gauc demo

lab: install
	$(BIN)/jupyter lab --ServerApp.root_dir=nbs nbs/tutorials/first_run.ipynb

# Each section of each notebook but the tutorials, against the exported package.
test: .venv/has-test
	$(FRESH_STORE) $(BIN)/pytest -q -rs --ignore nbs/tutorials

# Each notebook from top to bottom. One process, because torch and fork do not mix.
notebooks: install
	$(FRESH_STORE) $(BIN)/nbdev-test --n-workers 0

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

# Quarto renders the README and the site. It comes from conda-forge, unless it is on the PATH.
ifeq ($(shell command -v quarto),)
QUARTO := .venv/quarto
WITH_QUARTO := micromamba run --prefix $(CURDIR)/$(QUARTO)
$(QUARTO): | install
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge quarto=1.9.38
endif

# Write gauc/ and README.md from the notebooks.
export: install $(QUARTO)
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export
	$(WITH_QUARTO) $(BIN)/nbdev-readme

current: export
	@test -z "$$(git status --porcelain -- gauc README.md nbs)" || \
		{ git status --short; echo "Run 'make export' and commit the result."; exit 1; }

docs: install $(QUARTO)
	$(WITH_QUARTO) $(BIN)/nbdev-docs
	$(BIN)/python .ci/links.py _docs
