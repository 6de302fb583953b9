PYTHON ?= python3
SUBMISSION ?= starter
SOLUTION ?= this-terms-solution.py
OUT ?= report

QUICK := referee reading rubric released cases intake overrides lateness

VENV := .venv
PY := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)/python
# A path reaches the shell in single quotes, whatever it holds. A leading ~ is the home folder.
quoted = '$(subst ','\'',$(if $(filter ~/%,$(firstword $(1))),$(subst ~/,$(HOME)/,$(1)),$(1)))'
is_on = $(filter-out 0 no false,$(1))
option = $(if $(value $(2)),$(1) $(call quoted,$(value $(2))))
# The class remembers a setting. A variable that is given with no value, as in DEADLINE=, clears it.
is_given = $(findstring command line,$(origin $(1)))
setting = $(or $(call option,--$(1),$(2)),$(if $(call is_given,$(2)),--forget $(1)))
switch = $(if $(call is_on,$($(1))),$(2),$(if $($(1)),$(3)))

.PHONY: grade desk check try play handout site solution gradescope quick test lint freeze mutants accuracy lines bench bench-site

# With no SUBMISSIONS: the class that the report remembers, or else the examples.
CLASS = $(if $(value SUBMISSIONS),$(call quoted,$(value SUBMISSIONS)),\
	$$(test -f $(call quoted,$(value OUT)/class-settings.txt) || echo examples))

grade desk: $(VENV)/ready
	@$(PY) -m grader $@ $(CLASS) $(call option,--out,OUT) \
		$(call setting,add,ADD) $(call setting,overrides,OVERRIDES) \
		$(call setting,gradebook,GRADEBOOK) $(call setting,column,COLUMN) \
		$(call setting,roster,ROSTER) $(call setting,assignment,ASSIGNMENT) \
		$(call setting,deadline,DEADLINE) $(call setting,timezone,TIMEZONE) \
		$(call setting,late-penalty,LATE_PENALTY) $(call setting,grace,GRACE) \
		$(call setting,late-cap,LATE_CAP) $(call setting,attempts,ATTEMPTS) \
		$(call setting,earlier,EARLIER) $(call switch,SIMILAR,--similar,--forget similar) \
		$(call switch,FIND_LINES,--lines,--no-lines) $(call switch,NO_LINES,--no-lines,--lines) \
		$(if $(filter desk,$@),$(call option,--marker,MARKER) $(call switch,HIDE_NAMES,--hide-names)) \
		$(FLAGS)

desk: $(VENV)/ready-desk

check: $(VENV)/ready
	@$(PY) -m grader check $(call quoted,$(value SUBMISSION)) $(FLAGS)

try: $(VENV)/ready
	@$(PY) -m grader try $(call quoted,$(value SOLUTION)) $(FLAGS)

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
	@$(PY) -m benchmarks.rounds
	@$(PY) -m benchmarks.desk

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
