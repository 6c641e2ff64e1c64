#!/usr/bin/env bash
# Builds the game and installs it under $DESTDIR$PREFIX.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/common.sh"
. "$PACKAGING/linux/tree.sh"

require build
if [ "$(uname -s)" = Linux ]; then
	work=$(work_folder install)
	build_tree "$work"
	sh "$work/install.sh" "$PREFIX"
else
	mkdir -p "${DESTDIR-}$PREFIX/bin"
	go build -o "${DESTDIR-}$PREFIX/bin/" . "$LAB"
	say "Installed ${DESTDIR-}$PREFIX/bin/parcheesi"
fi
