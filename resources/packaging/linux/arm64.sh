# shellcheck shell=bash disable=SC2034 # QEMU is for the scripts that source this
# Builds and runs arm64 programs on another processor, against Debian 12's arm64
# libraries. Those are unpacked into the cache, so the system gains no architecture.

ARM64_LIBRARIES=libgl-dev,libx11-dev,libxcursor-dev,libxi-dev,libxinerama-dev,libxrandr-dev,libxxf86vm-dev,libasound2-dev,libgl1-mesa-dri
ARM64_ROOT=$CACHE/debian-arm64

prepare_arm64() {
	require arm64
	[ ! -d "$ARM64_ROOT" ] || return 0
	say "Unpacking Debian's arm64 libraries into $ARM64_ROOT"
	rm -rf "$ARM64_ROOT.partial"
	mkdir -p "$CACHE"
	mmdebstrap --quiet --mode=chrootless --variant=extract --architectures=arm64 --include="$ARM64_LIBRARIES" \
		--keyring=/usr/share/keyrings/debian-archive-keyring.gpg bookworm "$ARM64_ROOT.partial"
	mv "$ARM64_ROOT.partial" "$ARM64_ROOT"
}

# for_arm64 COMMAND... has Go build for arm64.
for_arm64() {
	local lib=$ARM64_ROOT/usr/lib/aarch64-linux-gnu
	GOARCH=arm64 CGO_ENABLED=1 CC=aarch64-linux-gnu-gcc PKG_CONFIG_LIBDIR="$lib/pkgconfig:$ARM64_ROOT/usr/share/pkgconfig" \
		CGO_CFLAGS="-O2 -idirafter '$ARM64_ROOT/usr/include'" \
		CGO_LDFLAGS="-L '$lib' '-Wl,-rpath-link,$lib:$ARM64_ROOT/lib/aarch64-linux-gnu'" "$@"
}

# QEMU, followed by an arm64 program and its arguments, runs it.
QEMU=(qemu-aarch64 -L "$ARM64_ROOT" -E "LD_LIBRARY_PATH=$ARM64_ROOT/lib/aarch64-linux-gnu:$ARM64_ROOT/usr/lib/aarch64-linux-gnu")
