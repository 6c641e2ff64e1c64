# The logic is in resources/packaging; docs/packaging.md describes it.
PACKAGING := resources/packaging
IDENTITY := resources/identity/generated.toml
PREFIX ?= $(HOME)/.local
export PREFIX DESTDIR

.PHONY: help run test race api lint build install dist dist-linux dist-windows dist-macos check-dist identity
.NOTPARALLEL:

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

run: build ## build the game and play; ARGS="..." passes flags
	bin/parcheesi $(ARGS)

test: ## run every test
	@bash $(PACKAGING)/require.sh build test
	go test ./...

race: ## run the tests of the engine's concurrent packages with the race detector
	go test -race -short ./engine/ai ./engine/game/... ./engine/internal/... ./engine/review

api: ## check that the release's exported API still holds
	@bash $(PACKAGING)/api.sh

lint: ## run go vet and golangci-lint
	@bash $(PACKAGING)/lint.sh

build: identity ## build parcheesi and parcheesi-lab into bin/
	@bash $(PACKAGING)/require.sh build
	@echo "Building. The first time takes a few minutes."
	go build -o bin/ . ./engine/cmd/parcheesi-lab

install: identity ## install under PREFIX (~/.local), with a menu entry on Linux
	@bash $(PACKAGING)/install.sh

ifeq ($(shell uname -s),Darwin)
dist: dist-macos
else
dist: dist-linux dist-windows ## build into dist/ every installer that this machine can
endif

dist-linux dist-windows dist-macos: dist-%: identity
	@bash $(PACKAGING)/$*/build.sh

check-dist: dist ## install, play and remove the installers; CHECKS="..." picks some
	@bash $(PACKAGING)/check/all.sh $(CHECKS)

identity:
	@cmp -s FyneApp.toml $(IDENTITY) || cp FyneApp.toml $(IDENTITY)
