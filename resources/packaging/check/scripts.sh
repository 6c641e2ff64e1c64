#!/usr/bin/env bash
# Static checks of the workflow, these scripts and the checksum file.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

go_tool "$ACTIONLINT" .github/workflows/*.yml
passed "actionlint"
shellcheck --external-sources .ci/run "$PACKAGING"/*.sh "$PACKAGING"/*/*.sh
passed "shellcheck"
for file in "$DEB" "$RPM" "$TARBALL" "$SETUP" "$ZIP"; do
	expect "${file#dist/}: OK" env -C dist sha256sum --check SHA256SUMS
done
passed "SHA256SUMS covers every file"
