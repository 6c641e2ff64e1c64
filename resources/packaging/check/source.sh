#!/usr/bin/env bash
# Installs from a fresh clone of the last commit, deletes the clone, and plays.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

clone=$scratch/clone
quietly git clone "file://$PWD" "$clone"
GOBIN="$scratch/go bin" quietly go install -C "$clone" . "$LAB"
quietly make -C "$clone" install PREFIX="$scratch/prefix"
rm -rf "$clone"

start_display
referee="$scratch/go bin/parcheesi-lab"
expect "$VERSION" "$referee" --version
play_installed go-install "$scratch/go bin/parcheesi"
referee=$scratch/prefix/bin/parcheesi-lab
play_installed make-install "$scratch/prefix/bin/parcheesi"
