# The nightly run. Its workflow gives each target a job; `make nightly` does the same work on one machine.

NIGHTLY    ?= reports/out/nightly
SHARDS     ?= 1 2 3 4
FUZZ_SEED  ?= $(shell date -u +%Y%m%d)
FUZZ_COUNT ?= 500

# These lines of Node never change, so they run only the witnesses. The others run every case.
OLD_LINES     := 8 10 12 14 16 18
NIGHTLY_NODES := $(OLD_LINES) 20 20-latest 22 22-latest 24 24-latest 26 26-latest

comma := ,
ifeq ($(origin NODE),command line)
  NIGHTLY_NODES := $(subst $(comma), ,$(NODE))
endif
OLD_NODES       = $(filter $(OLD_LINES) $(OLD_LINES:=.%),$(NIGHTLY_NODES))
NIGHTLY_ORACLE  = $(or $(call flag,--oracle,ORACLE),--oracle container)
NIGHTLY_FILTER  = $(call flag,--filter,FILTER)
NIGHTLY_SUBJECT = $(call flag,--subject,SUBJECT)
SITE            = $(NIGHTLY)/site

# tool runs a command of nodediff into a folder of the site, and leaves its exit status there for the front page.
tool = rm -rf '$(SITE)/$1' && mkdir -p '$(SITE)/$1' && bin/nodediff $1 $(NIGHTLY_SUBJECT) $2 --out '$(SITE)/$1'; \
  status=$$?; echo $$status > '$(SITE)/$1/status'; exit $$status

.PHONY: nightly nightly-fuzz nightly-support nightly-report nightly-restore nightly-publish nightly-issue

nightly: $(SHARDS:%=nightly-shard-%) ## Run the nightly matrix and the fuzzer, and say what changed since the last time
	@$(MAKE) --no-print-directory --keep-going --jobs=1 nightly-fuzz nightly-support nightly-report

# A shard does not stop the night, whatever its exit status: the report shows what it found, or that it is missing.
nightly-shard-%: build
	rm -f '$(NIGHTLY)/shards/$*/run.json'
	-bin/nodediff run $(NIGHTLY_ORACLE) $(NIGHTLY_SUBJECT) $(NIGHTLY_FILTER) \
	  $(patsubst %,--node '%',$(filter-out $(OLD_NODES),$(NIGHTLY_NODES))) \
	  --shard $*/$(words $(SHARDS)) --out '$(NIGHTLY)/shards/$*'

nightly-fuzz: build
	$(call tool,fuzz,$(NIGHTLY_ORACLE) --node 24 --seed $(FUZZ_SEED) --count $(FUZZ_COUNT))

nightly-support: build
	$(call tool,support,$(NIGHTLY_FILTER))

# The old pages go first, so that a night with no shard at all cannot pass for the night before.
nightly-report: build
	rm -f '$(SITE)/index.html' '$(SITE)/report.html' '$(SITE)/summary.md' '$(SITE)/junit.xml'
	set --; for shard in $(SHARDS); do \
	  run='$(NIGHTLY)'/shards/$$shard/run.json; if [ -f "$$run" ]; then set -- "$$@" "$$run"; fi; \
	done; \
	bin/nodediff nightly "$$@" $(NIGHTLY_ORACLE) $(NIGHTLY_FILTER) $(OLD_NODES:%=--old %) --out '$(SITE)'

nightly-restore nightly-publish:
	.ci/site $(@:nightly-%=%) '$(NIGHTLY)'

# Opens the one issue labelled nightly, or brings the open one up to date. Needs gh and RUN_URL.
nightly-issue:
	mkdir -p '$(NIGHTLY)'
	{ cat '$(SITE)/summary.md' || echo 'The nightly run wrote no report.'; \
	  printf '\nReport: %s\nLog: %s\n' "$${SITE_URL:-none}" "$$RUN_URL"; } > '$(NIGHTLY)/issue.md'
	set -e; number=$$(gh issue list --label nightly --state open --json number --jq '.[0].number // empty'); \
	if [ -n "$$number" ]; then \
	  gh issue edit "$$number" --body-file '$(NIGHTLY)/issue.md'; \
	else \
	  gh label create nightly --force --description 'Opened by the nightly run'; \
	  gh issue create --label nightly --title 'The nightly run needs attention' --body-file '$(NIGHTLY)/issue.md'; \
	fi
