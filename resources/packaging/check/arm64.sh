#!/usr/bin/env bash
# Validates the arm64 packages, and runs their programs under qemu-user.
export PACKAGE_ARCH=arm64
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=resources/packaging/linux/arm64.sh
. "$PACKAGING/linux/arm64.sh"

check_files() {
	local file
	for file in "$DEB" "$RPM" "$TARBALL"; do
		expect "${file#dist/}: OK" env -C dist sha256sum --check SHA256SUMS
	done
	expect_contents dpkg-deb --contents "$DEB"
	expect_contents tar -tf "$TARBALL"
	expect arm64 dpkg-deb --field "$DEB" Architecture
	expect aarch64 rpm --dbpath "$temporary/rpmdb" -qp --queryformat '%{ARCH}' "$RPM"
	lintian --allow-root --fail-on error "$DEB"
	passed "the three files are for arm64, and lintian finds no error"
}

prepare_arm64
check_files
unpack_deb
expect "$VERSION" "${QEMU[@]}" "$referee" --version
expect "$VERSION" "${QEMU[@]}" "$unpacked/usr/bin/parcheesi" --version

# This machine's own build is the referee, so the two processors must agree on every roll and move.
emulated=$referee referee=$temporary/parcheesi-lab
release_build "$referee" "$LAB"
match=(match --rules extreme --games 8 --luck hard medium easy hard:buddy)
expect "$("$referee" "${match[@]}" 2>/dev/null | tail -n 1)" "${QEMU[@]}" "$emulated" "${match[@]}"
GOARCH=arm64 CGO_ENABLED=0 go test -exec "${QEMU[0]}" -run VectorAndPortable ./engine/internal/valuenet
passed "NEON chooses as the portable code and this machine's do"
start_display
mkdir "$scratch/home"
play_game arm64 "$scratch/home" env HOME="$scratch/home" LIBGL_DRIVERS_PATH="$ARM64_ROOT/usr/lib/aarch64-linux-gnu/dri" \
	"${QEMU[@]}" "$unpacked/usr/bin/parcheesi"
