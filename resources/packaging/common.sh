# shellcheck shell=bash disable=SC2034 # the variables are for the scripts that source this
# Sourced by every packaging script. It leaves the shell at the top of the project.
set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

PACKAGING=resources/packaging
LAB=./engine/cmd/parcheesi-lab
CACHE=${PARCHEESI_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/parcheesi-build}

ACTIONLINT=github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
GOLANGCI_LINT=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NFPM=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

detail() { sed -n "s/^ *$1 *= *\"\(.*\)\".*/\1/p" FyneApp.toml; }
NAME=$(detail Name)
ID=$(detail ID)
VERSION=$(detail Version)

say() { printf '==> %s\n' "$*" >&2; }

die() {
	printf 'error: %s\n' "$*" >&2
	exit 1
}

require() { bash "$PACKAGING/require.sh" "$@"; }

# go_tool PACKAGE@VERSION ARGUMENT... runs a Go program, built once into the cache.
go_tool() {
	local package=$1 folder=$CACHE/tools/${1##*/}
	local program=${package%@*}
	program=$folder/${program##*/}
	shift
	if [ ! -x "$program" ]; then
		say "Building $package into $folder"
		GOBIN=$folder go install "$package"
	fi
	"$program" "$@"
}
