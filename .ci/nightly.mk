# The nightly run. Its workflow gives each target a job; `make nightly` does the same work on one machine.

NIGHTLY    ?= reports/out/nightly
SHARDS     ?= 1 2 3 4
FUZZ_SEED  ?= $(shell date -u +%Y%m%d)
FUZZ_COUNT ?= 500

NIGHTLY_NODES  := 8,10,12,14,16,18,20,20-latest,22,22-latest,24,24-latest,26,26-latest
NIGHTLY_FLAGS  = $(or $(call flag,--oracle,ORACLE),--oracle container) $(call flag,--subject,SUBJECT)
SHARD_RUNS     = $(wildcard $(SHARDS:%=$(NIGHTLY)/shards/%/run.json))
SITE           = $(NIGHTLY)/site

.PHONY: nightly nightly-fuzz nightly-report nightly-restore nightly-issue

nightly: $(SHARDS:%=nightly-shard-%) ## Run the nightly matrix, fuzz, and triage against the last `make nightly`
	@$(MAKE) --no-print-directory --keep-going nightly-fuzz nightly-report

# A shard does not stop the night, whatever its exit status: the report shows what it found, or that it is missing.
nightly-shard-%: build
	rm -f '$(NIGHTLY)/shards/$*/run.json'
	-bin/nodediff run $(NIGHTLY_FLAGS) $(or $(call flag,--node,NODE),--node $(NIGHTLY_NODES)) \
	  $(call flag,--filter,FILTER) --shard $*/$(words $(SHARDS)) --out '$(NIGHTLY)/shards/$*'

nightly-fuzz: build
	bin/nodediff fuzz $(NIGHTLY_FLAGS) --node 24 --seed $(FUZZ_SEED) --count $(FUZZ_COUNT) --out '$(SITE)/fuzz'

# Fails if the merged run does, or if anything regressed since the run that the site holds. The old page goes first,
# so that a night with no shard at all cannot pass for the night before.
nightly-report: build
	rm -f '$(SITE)/index.html' '$(SITE)/summary.md' '$(SITE)/junit.xml' '$(NIGHTLY)/previous.json'
	if [ -f '$(SITE)/run.json' ]; then cp '$(SITE)/run.json' '$(NIGHTLY)/previous.json'; fi
	bin/nodediff merge $(SHARD_RUNS) --out '$(SITE)'; merged=$$?; \
	if [ -f '$(SITE)/index.html' ] && [ -f '$(NIGHTLY)/previous.json' ]; then \
	  bin/nodediff triage '$(NIGHTLY)/previous.json' '$(SITE)/run.json' --out '$(SITE)' || exit; \
	fi; \
	exit $$merged

# Fetches last night's run and the history from SITE_URL. Only a 404 means a first night: after any other failure,
# going on would publish an empty history over the real one.
nightly-restore:
	mkdir -p '$(SITE)'
	set -e; for file in run.json history.json; do \
	  status=$$(curl --silent --show-error --location --retry 3 --write-out '%{http_code}' \
	    --output '$(NIGHTLY)/fetched' "$${SITE_URL%/}/$$file"); \
	  case $$status in \
	    200) mv '$(NIGHTLY)/fetched' '$(SITE)/'$$file ;; \
	    404) echo "$$SITE_URL has no $$file yet" ;; \
	    *) echo "$$SITE_URL answered $$status for $$file" >&2; exit 1 ;; \
	  esac; \
	done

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
