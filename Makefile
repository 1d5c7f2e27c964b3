.PHONY: serve build test test-go test-browser firefox webkit lint format generate fuzz bench dist

BIN := $(CURDIR)/.build/bin
NPX := cd templates && npx --no-install
WASM := GOOS=wasip1 GOARCH=wasm
WASM_PACKAGES := ./wasm/... ./cmd/playground

serve: ## Show the site at http://127.0.0.1:8080/
	go run -tags checkout ./cmd/scenarium serve

build: ## Write the site to public/
	go run -tags checkout ./cmd/scenarium build

test:
	go test ./...
	@$(MAKE) --no-print-directory test-browser

test-go: ## The Go tests, but for those that compile afresh, install or pack the command
	go test -short ./...

test-browser:
	@.ci/browser-tests chromium

firefox: ## Play the main journeys in Firefox
	@.ci/browser-tests firefox

webkit: ## Play the same journeys in WebKitGTK, Safari's engine
	@.ci/browser-tests webkit

lint: $(BIN)/staticcheck $(BIN)/actionlint templates/node_modules
	@unformatted=$$(gofmt -l *.go cmd rules wasm); test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	go vet -tags checkout ./cmd/scenarium
	$(WASM) go vet $(WASM_PACKAGES)
	$(BIN)/staticcheck ./...
	$(WASM) $(BIN)/staticcheck $(WASM_PACKAGES)
	$(BIN)/actionlint .github/workflows/*.yml
	$(NPX) biome ci --error-on-warnings
	$(NPX) tsc -p . && npx --no-install tsc -p scripts/worker

format: templates/node_modules
	gofmt -w *.go cmd rules wasm
	$(NPX) biome check --write

generate: ## Write the files that follow from Go's types and from rules/controls.yaml
	go run ./cmd/internal/generate

FUZZTIME ?= 30s
fuzz: ## Run each fuzzer for FUZZTIME
	@grep -rE '^func Fuzz' --include='*_test.go' cmd rules wasm | sed -E 's|/[^/]*:func | |; s|\(.*||' | while read -r package name; do \
		go test "./$$package" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit 1; \
	done

# The browser goes first: the disk is busy for a while after the generated sites are deleted.
bench: ## Measure in Chromium, then against Hugo and Pagefind (on PATH, or in HUGO and PAGEFIND)
	@.ci/browser-tests bench
	go run ./cmd/internal/bench

VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo dev)
dist: ## Write the release archives to .build/dist
	go run ./cmd/internal/dist -version $(VERSION)

$(BIN)/staticcheck:
	GOBIN=$(BIN) go install honnef.co/go/tools/cmd/staticcheck@v0.8.2

$(BIN)/actionlint:
	GOBIN=$(BIN) go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

templates/node_modules: templates/package-lock.json
	cd templates && npm ci --no-audit --no-fund
	touch $@
