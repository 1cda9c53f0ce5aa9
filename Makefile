# Every target sets up .venv first. Pass settings on like this: make study3 ARGS="seed=1"
PYTHON ?= python3
BIN := .venv/bin
STAMP := .venv/.installed

study1 := perplexity precision
study2 := similarity
study3 := bilingual brent frank_length frank_vocabulary giroux_rey perruchet equal_tp aslin saffran
study4 := gomez gomez_lakusta onnis
study5 := reali_christiansen pearl_sprouse
srn := laakso_calvo
# The longest come first, so that no core is left waiting at the end.
all := $(srn) pena $(study1) $(study2) $(study3) $(study4) $(study5) recursion frank_exposure

comma := ,
space := $() $()

.DEFAULT_GOAL := help
.PHONY: help install study1 study2 study3 study4 study5 srn all
.PHONY: compare leaderboard modes robustness scale beyond report figures reference test lint bench

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / {printf "  make %-12s%s\n", $$1, $$2}' Makefile

install: $(STAMP) ## Create .venv, and install the project in it

$(STAMP): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	@touch $@

study1: ## Study 1: generative performance on a corpus
study2: ## Study 2: similarity among the learned units
study3: ## Study 3: segmentation and chunking
study4: ## Study 4: artificial grammars
study5: ## Study 5: structure dependence
srn: ## Laakso & Calvo's four studies of recurrent networks
all: ## All of the above, with recursion, pena and frank_exposure
study1 study2 study3 study4 study5 srn all: install
	@$(BIN)/umila -m study=$(subst $(space),$(comma),$(strip $($@))) \
		hydra/launcher=joblib figures=true $(ARGS)

compare: install ## Set every learner beside the human findings
	@$(BIN)/umila compare $(ARGS)

modes: install ## Set U-MILA's four modes beside them, from the runs made so far
	@$(BIN)/umila compare --modes $(ARGS)

leaderboard: install ## Fit every learner to people's responses in seven data sets
	@$(BIN)/umila leaderboard $(ARGS)

robustness: install ## Judge the claims under every reading, and at 200 settings of the model
	@$(BIN)/umila robustness $(ARGS)

scale: install ## Train on up to 5 million tokens, and look for island effects
	@$(BIN)/umila study=scale $(ARGS)

beyond: install ## Go beyond the paper: the two presets, and minimal pairs
	@$(BIN)/umila study=ablation model=umila_plus $(ARGS)
	@$(BIN)/umila study=segmentation model=umila_segmenter $(ARGS)
	@$(BIN)/umila study=minimal_pairs $(ARGS)

report: install ## Write results/report.html from all that has been run
	@$(BIN)/umila report $(ARGS)

figures: install ## Redraw all figures from the saved tables
	@$(BIN)/umila figures $(ARGS)

reference: all compare modes beyond scale robustness leaderboard ## Run everything; refresh results/reference
	@$(BIN)/python -m umila.cli.reference

test: install ## Run the tests
	$(BIN)/pytest -n 2 $(ARGS)

lint: install ## Check formatting, style, types and layers
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: install ## Time the project beside its peers
	$(BIN)/python -m benchmarks $(ARGS)
