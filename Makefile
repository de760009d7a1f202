# `make help` lists the targets. build, test and conformance need only Go and make.

PREFIX    ?= $(HOME)/.local
OUT       ?= reports/out
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

# Only bash expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))

COMMANDS := ./impl/cmd/gonode ./runner/cmd/nodediff
# These benchmarks time whole processes, so Go's usual second would leave them one round.
RACES    := ./impl/cmd/gonode ./oracle
ESLINT   := .ci/node_modules/.bin/eslint

# For the tests too, so that they share compiled packages with the build.
export CGO_ENABLED = 0

# flag passes a variable on if it was set on make's command line. The environment does not count: npm, for one,
# exports NODE. The value is quoted and not expanded, so a regular expression arrives as it was typed.
flag = $(if $(filter command line,$(origin $2)),$1 '$(subst ','\'',$(value $2))')
SELECTION = $(call flag,--oracle,ORACLE) $(call flag,--node,NODE) $(call flag,--filter,FILTER)

# gonode starts faster with its own JavaScript compiled beforehand. The commands that the tests build get that too.
build test lint-go bench dist: export GOFLAGS = $(sort $(shell go env GOFLAGS) -tags=snapshot)
build test lint-go bench dist: snapshot

.PHONY: snapshot build conformance test race test262 record lint lint-go lint-js lint-workflows bench install dist clean help

build: ## Write bin/gonode and bin/nodediff
	go build -o bin/ $(COMMANDS)

snapshot:
	GOOS= GOARCH= go run ./impl/internal/snapshot

conformance: build ## Run every case and write reports/out/ (ORACLE=, NODE=, FILTER=, SUBJECT=, OUT=)
	bin/nodediff run --out '$(OUT)' $(SELECTION) $(call flag,--subject,SUBJECT)

test: ## Run the Ginkgo suites
	go test -count=1 -timeout 30m ./...

race: ## Run the specs of threads and of embedding under Go's race detector (needs a C compiler)
	CGO_ENABLED=1 go test -race -count=1 ./impl/internal/thread -ginkgo.label-filter race
	CGO_ENABLED=1 go test -race -count=1 ./impl/gonode ./impl/examples/service

test262: ## Run a checkout of tc39/test262 under gonode (TEST262=DIR, ONLY='PATH...' under its test/, EVERY=N for a sample)
	go run ./impl/internal/test262 -out '$(OUT)/test262.tsv' $(call flag,-every,EVERY) '$(patsubst ~/%,$(HOME)/%,$(TEST262))' $(ONLY)

record: build ## Record new and edited cases from real Node (ORACLE=, NODE=, FILTER=)
	bin/nodediff record $(SELECTION)

lint: lint-go lint-js lint-workflows ## Run all linters (needs golangci-lint, npm and actionlint)

lint-go:
	go vet ./...
	golangci-lint run ./...

lint-js: $(ESLINT)
	$(ESLINT) --config .ci/eslint.config.js $(or $(FILES),.)

lint-workflows:
	actionlint

$(ESLINT): .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	touch $@

bench: build ## Run the benchmarks
	go test -run '^$$' -bench . -benchtime 5x $(RACES)
	go test -run '^$$' -bench . $(filter-out $(shell go list $(RACES)),$(shell go list ./...))

install: build ## Copy both commands to PREFIX/bin (default ~/.local/bin)
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install bin/gonode bin/nodediff '$(DESTDIR)$(PREFIX)/bin'

dist: ## Write archives and SHA256SUMS to dist/ (PLATFORMS=, VERSION=)
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
	  os=$${platform%/*}; arch=$${platform#*/}; name=nodediff-$(VERSION)-$$os-$$arch; \
	  GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags '-s -w' -o dist/$$name/ $(COMMANDS); \
	  cp -R LICENSE README.md docs dist/$$name/; \
	  tar -C dist -czf dist/$$name.tar.gz $$name; \
	  rm -r dist/$$name; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) *.tar.gz > SHA256SUMS

include .ci/nightly.mk

clean: ## Remove what the other targets wrote
	rm -rf bin dist reports/out impl/cmd/gonode/images

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
