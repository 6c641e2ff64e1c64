#!/usr/bin/env bash
# Usage: build.sh [deb] [rpm] [tarball]    (all three by default)
# PACKAGE_ARCH=arm64 builds them for that processor, on any other.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/../common.sh"
# shellcheck source=resources/packaging/linux/tree.sh
. "$PACKAGING/linux/tree.sh"
# shellcheck source=resources/packaging/linux/arm64.sh
. "$PACKAGING/linux/arm64.sh"

# GLFW opens these while it runs, so the linker does not record them.
LOADED_LIBRARIES="libGL.so.1 libXcursor.so.1 libXi.so.6 libXinerama.so.1 libXrandr.so.2 libXrender.so.1 libXxf86vm.so.1"

# A .deb must name a maintainer. This address is reserved, and reaches nobody.
export PACKAGE_MAINTAINER=${PACKAGE_MAINTAINER:-$NAME <parcheesi@example.org>}
export ARCH

libraries() {
	{
		objdump -p "$work"/tree/bin/* | awk '$1 == "NEEDED" { print $2 }'
		tr ' ' '\n' <<<"$LOADED_LIBRARIES"
	} | sort -u
}

glibc_version() {
	objdump -p "$work"/tree/bin/* | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1
}

deb_dependencies() {
	local library
	echo "libc6 (>= $(glibc_version))"
	for library in $(libraries); do
		case $library in
		libc.so.* | libm.so.* | libdl.so.* | librt.so.* | libpthread.so.* | libresolv.so.* | ld-linux*) ;;
		libasound.so.2) echo "libasound2t64 | libasound2" ;;
		libX11.so.6) echo libx11-6 ;;
		libGL.so.* | libX*) tr '[:upper:]' '[:lower:]' <<<"${library/.so./}" ;;
		*) die "no Debian package is known for $library" ;;
		esac
	done
}

# Library names, unlike package names, are the same on Fedora and openSUSE.
rpm_dependencies() {
	echo "libc.so.6(GLIBC_$(glibc_version))(64bit)"
	libraries | sed 's/$/()(64bit)/'
}

# package FORMAT OUTPUT
package() {
	fill linux/nfpm.yaml "$work/nfpm.yaml"
	{
		echo depends:
		"$1_dependencies" | sed 's/.*/  - "&"/'
	} >>"$work/nfpm.yaml"
	local output=$PWD/$2
	(cd "$work" && go_tool "$NFPM" package --packager "$1" --target "$output" >/dev/null)
	deliver 30 "$2"
}

build_deb() {
	printf 'parcheesi (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
		"$VERSION" "$VERSION" "$PACKAGE_MAINTAINER" "$(date -uRd "$DATE")" | gzip -9n >"$work/changelog.gz"
	rm -f dist/parcheesi*"$ARCH.deb"
	package deb "$DEB"
}

build_rpm() {
	rm -f dist/parcheesi*"$MACHINE.rpm"
	package rpm "$RPM"
}

build_tarball() {
	rm -f dist/parcheesi*"$ARCH.tar.gz"
	tar -czf "$TARBALL" -C "$work" --owner=0 --group=0 --sort=name --transform "s/^tree/parcheesi-$VERSION/" tree
	deliver 30 "$TARBALL"
}

[ "$(uname -s)" = Linux ] || die "the Linux packages can only be built on Linux"
[ $# -gt 0 ] || set -- deb rpm tarball
require build linux
if [ "$ARCH" != "$HOST_ARCH" ]; then
	[ "$ARCH" = arm64 ] || die "only arm64 can be built on another processor, not $ARCH"
	prepare_arm64
	builder=(for_arm64) runner=("${QEMU[@]}")
fi
work=$(work_folder linux)
mkdir -p dist
build_tree "$work/tree"
for format; do
	"build_$format"
done
