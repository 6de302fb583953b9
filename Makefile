PYTHON ?= python3
SUBMISSIONS ?= examples
SUBMISSION ?= starter
OVERRIDES ?= $(wildcard overrides.csv)
OUT ?= report

QUICK := referee reading rubric released cases intake overrides lateness

VENV := .venv
PY := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)/python
# A path reaches the shell in single quotes, whatever it holds. A leading ~ is the home folder.
quoted = '$(subst ','\'',$(if $(filter ~/%,$(firstword $(1))),$(subst ~/,$(HOME)/,$(1)),$(1)))'
is_on = $(filter-out 0 no false,$(1))
option = $(if $(value $(2)),$(1) $(call quoted,$(value $(2))))

.PHONY: grade desk check play handout site solution gradescope quick test lint freeze mutants accuracy lines bench bench-site

grade desk: $(VENV)/ready $(if $(call is_on,$(SIMILAR))$(value EARLIER),$(VENV)/ready-similarity)
	@$(PY) -m grader $@ $(call quoted,$(value SUBMISSIONS)) $(call option,--out,OUT) \
		$(if $(OVERRIDES),--overrides $(call quoted,$(OVERRIDES))) \
		$(call option,--gradebook,GRADEBOOK) $(call option,--column,COLUMN) \
		$(call option,--deadline,DEADLINE) $(call option,--late-penalty,LATE_PENALTY) \
		$(call option,--timezone,TIMEZONE) $(call option,--roster,ROSTER) \
		$(call option,--assignment,ASSIGNMENT) $(call option,--earlier,EARLIER) \
		$(if $(filter desk,$@),$(call option,--marker,MARKER)) \
		$(if $(call is_on,$(FIND_LINES)),--lines) $(if $(call is_on,$(SIMILAR)),--similar) $(FLAGS)

desk: $(VENV)/ready-desk

check: $(VENV)/ready
	@$(PY) -m grader check $(call quoted,$(value SUBMISSION)) $(FLAGS)

play:
	@$(PYTHON) -m solution.extras $(FLAGS)

handout: $(VENV)/ready
	@$(PY) -m grader handout --out handout $(FLAGS)

site: $(VENV)/ready
	@$(PY) -m grader site --out site $(FLAGS)

solution: $(VENV)/ready
	@$(PY) -m solution.adapt $(FLAGS)

gradescope: $(VENV)/ready
	@$(PY) -m grader bundle gradescope --out autograder.zip $(FLAGS)

test: $(VENV)/ready-dev
	$(PY) -m pytest $(FLAGS)

quick: $(VENV)/ready-dev
	$(PY) -m pytest $(patsubst %,tests/test_%.py,$(QUICK)) $(FLAGS)

lint: $(VENV)/ready-dev
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy

freeze: $(VENV)/ready
	@$(PY) -m tools.frozen $(FLAGS)

mutants: $(VENV)/ready
	@$(PY) -m tools.mutants

accuracy: $(VENV)/ready
	@$(PY) -m tools.accuracy $(FLAGS)

lines: $(VENV)/ready
	@$(PY) -m tools.lines $(FLAGS)

bench: $(VENV)/ready-dev
	@$(PY) -m benchmarks.bench $(FLAGS)
	@$(PY) -m benchmarks.stages
	@$(PY) -m benchmarks.desk $(FLAGS)

bench-site: $(VENV)/ready-dev
	@$(PY) -m benchmarks.site $(FLAGS)

$(VENV)/ready: pyproject.toml
	@echo "Setting up $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(PY) -m pip install --quiet --disable-pip-version-check --editable .
	@$(PY) -m compileall -q grader  # as pip does for an install that is not editable
	@touch $@

$(VENV)/ready-%: $(VENV)/ready
	@$(PY) -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
