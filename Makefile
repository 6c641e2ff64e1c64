# The logic is in resources/packaging; docs/programmers/packaging.md describes it.
PACKAGING := resources/packaging
IDENTITY := resources/identity/generated.toml
PREFIX ?= $(HOME)/.local
export PREFIX DESTDIR

.PHONY: help run test race lint build install dist dist-linux dist-arm64 dist-windows dist-macos check-dist identity go
.NOTPARALLEL:

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

run: build ## build the game and play; ARGS="..." passes flags
	bin/parcheesi $(ARGS)

test: go ## run every test
	@bash $(PACKAGING)/require.sh build test
	go test ./...

race: go ## run the tests of the engine's concurrent packages with the race detector
	go test -race -short ./engine/ai ./engine/game ./engine/internal/... ./engine/library ./engine/review ./engine/textfile

lint: go ## run go vet and golangci-lint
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
ifeq ($(shell command -v apt-get >/dev/null && uname -m),x86_64)
dist: dist-arm64
endif
endif

dist-arm64: identity
	@PACKAGE_ARCH=arm64 bash $(PACKAGING)/linux/build.sh

dist-linux dist-windows dist-macos: dist-%: identity
	@bash $(PACKAGING)/$*/build.sh

check-dist: dist ## install, play and remove the installers; CHECKS="..." picks some
	@bash $(PACKAGING)/check/all.sh $(CHECKS)

identity: go
	@cmp -s FyneApp.toml $(IDENTITY) || cp FyneApp.toml $(IDENTITY)

go:
	@command -v go >/dev/null || { echo "Go is not installed, or not on PATH. Get it from https://go.dev/dl/ and try again." >&2; exit 1; }
