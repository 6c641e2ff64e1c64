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
DATE=$(git log -1 --format=%cs 2>/dev/null || date -u +%F)

# ARCH is the processor of the Linux packages as Go and Debian name it, and MACHINE as RPM does.
HOST_ARCH=$(go env GOHOSTARCH)
ARCH=${PACKAGE_ARCH:-$HOST_ARCH}
MACHINE=$(uname -m)
[ "$ARCH" = "$HOST_ARCH" ] || MACHINE=aarch64
DEB=dist/parcheesi_${VERSION}_$ARCH.deb
RPM=dist/parcheesi-$VERSION-1.$MACHINE.rpm
TARBALL=dist/parcheesi-$VERSION-linux-$ARCH.tar.gz
SETUP=dist/parcheesi-$VERSION-windows-amd64-setup.exe
ZIP=dist/parcheesi-$VERSION-windows-amd64.zip
DMG=dist/parcheesi-$VERSION-macos-universal.dmg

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

# work_folder NAME prints an empty scratch folder. Its path is relative, so that
# no tool meets the spaces or accents that the project's own path may have.
work_folder() {
	rm -rf ".tools/$1"
	mkdir -p ".tools/$1"
	echo ".tools/$1"
}

# release_build OUTPUT PACKAGE [LINKER_FLAGS]
release_build() {
	# shellcheck disable=SC2086 # the flags are a list of words
	go build ${BUILD_FLAGS--trimpath} -ldflags "-s -w ${3-}" -o "$1" "$2"
}

icons() { go run "./$PACKAGING/internal/icons" "$(detail Icon)" "$1"; }

notices() { go run "./$PACKAGING/internal/notices" "$1" . "$LAB"; }

# fill TEMPLATE OUTPUT replaces the @WORDS@ of a template in this folder.
fill() {
	local text
	text=$(<"$PACKAGING/$1")
	text=${text//@NAME@/$NAME}
	text=${text//@ID@/$ID}
	text=${text//@VERSION@/$VERSION}
	text=${text//@VERSION_COMMAS@/${VERSION//./,}}
	text=${text//@DATE@/$DATE}
	mkdir -p "$(dirname "$2")"
	printf '%s\n' "$text" >"$2"
}

checksums() {
	local sum=(sha256sum)
	command -v sha256sum >/dev/null || sum=(shasum -a 256)
	(cd dist && "${sum[@]}" parcheesi* >SHA256SUMS)
}

# deliver MEGABYTES FILE... holds finished files to their size, and lists them.
deliver() {
	local limit=$1 file bytes
	shift
	for file; do
		bytes=$(($(wc -c <"$file")))
		((bytes < limit * 1000000)) || die "$file has $bytes bytes; the limit is $limit MB"
		say "$file ($((bytes / 1000000)).$((bytes / 100000 % 10)) MB)"
	done
	checksums
}
