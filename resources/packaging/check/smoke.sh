#!/usr/bin/env bash
# The quick check, which CI runs: the programs in the .deb play a game.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

require test
unpack_deb
expect "$VERSION" "$referee" --version
start_display
play_installed smoke "$unpacked/usr/bin/parcheesi"
