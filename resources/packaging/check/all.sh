#!/usr/bin/env bash
# Usage: all.sh [CHECK...]    where each is a script in this folder
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/../common.sh"

[ "$(uname -s)" = Linux ] || die "the installers are checked on Debian or Ubuntu"
[ $# -gt 0 ] || set -- scripts linux debian arm64 windows macos source
require test check sign

failed=()
for check; do
	say "Checking: $check"
	started=$SECONDS
	bash "$PACKAGING/check/$check.sh" || failed+=("$check")
	say "$check took $((SECONDS - started)) s"
done
say "Screenshots are in .tools/screenshots"
echo "$(($# - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0)) || die "failed: ${failed[*]}"
