PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The notebooks' checks import support/.
export PYTHONPATH := $(CURDIR)
# Tests keep their embeddings out of the user's store.
FRESH_STORE = store=$$(mktemp -d) && trap 'rm -rf "$$store"' EXIT && GAUC_CACHE=$$store

.PHONY: install demo lab test notebooks lint export current docs

# uv finds the Python of .python-version, or downloads it. Without a uv on the PATH, any Python
# fetches one. That Python runs from /, because in here pyenv would insist on .python-version.
UV := $(if $(shell uv --version 2>/dev/null),uv,.uv/bin/uv)
.uv/bin/uv:
	cd / && $(PYTHON) -m venv --clear "$(CURDIR)/.uv"
	.uv/bin/python -m pip install --quiet uv

# A .venv of any other Python is made again.
VERSION := $(shell cat .python-version)
FOUND := $(shell .venv/bin/python -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)
ifneq ($(FOUND),$(VERSION))
.PHONY: .venv/pyvenv.cfg
endif
.venv/pyvenv.cfg: | $(filter .uv/%,$(UV))
	rm -rf .venv
	$(UV) venv --quiet --seed --no-project --python $(VERSION) .venv

# Each command installs only what it needs.
EXTRAS_base :=
EXTRAS_test := [test]
EXTRAS_dev := [test,dev]
.PRECIOUS: .venv/has-%
.venv/has-%: .venv/pyvenv.cfg settings.ini setup.py pyproject.toml | $(filter .uv/%,$(UV))
	$(UV) pip install --quiet --python .venv --compile-bytecode --editable '.$(EXTRAS_$*)'
	touch $@

install: .venv/has-dev

demo: .venv/has-base
	$(BIN)/gauc demo

lab: install
	$(BIN)/jupyter lab --ServerApp.root_dir=nbs nbs/tutorials/first_run.ipynb

# Each section of each notebook but the tutorials, against the exported package.
# Two processes share the notebooks. SLOW=1 adds the cells that are flagged `#| slow`.
test: .venv/has-test
	$(FRESH_STORE) $(BIN)/pytest -q -rs --ignore nbs/tutorials -n 2 --dist loadfile $(if $(SLOW),--slow)

# Each notebook from top to bottom. One process, because torch and fork do not mix.
notebooks: install
	$(FRESH_STORE) $(BIN)/nbdev-test --n-workers 0 $(if $(SLOW),--flags slow)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

# Quarto renders the README and the site. It comes from conda-forge, unless it is on the PATH.
ifeq ($(shell command -v quarto),)
QUARTO := .venv/quarto
WITH_QUARTO := micromamba run --prefix "$(CURDIR)/$(QUARTO)"
$(QUARTO): | install
	micromamba create --quiet --yes --prefix "$(CURDIR)/$@" --channel conda-forge quarto
endif

# Write gauc/ and README.md from the notebooks.
export: install $(QUARTO)
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export
	$(WITH_QUARTO) $(BIN)/nbdev-readme

current: export
	@test -z "$$(git status --porcelain -- gauc README.md nbs)" || \
		{ git status --short; echo "Run 'make export' and commit the result."; exit 1; }

# The pages of public names and commands are made anew from the code, and are not kept in git.
docs: install $(QUARTO)
	$(BIN)/python -m support.reference pages nbs
	$(WITH_QUARTO) $(BIN)/nbdev-docs
	$(BIN)/python -m support.reference search _docs
	$(BIN)/python .ci/links.py _docs
