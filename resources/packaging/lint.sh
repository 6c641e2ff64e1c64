#!/usr/bin/env bash
# Runs the static checks on all Go code, tests included.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/common.sh"

require build
say "go vet"
go vet ./...
bash "$PACKAGING/cross-vet.sh" windows darwin
say "golangci-lint"
go_tool "$GOLANGCI_LINT" run --allow-serial-runners ./...
