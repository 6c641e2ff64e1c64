#!/usr/bin/env bash
# Cross-builds the Windows installer and portable zip.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/../common.sh"
. "$PACKAGING/windows/installer.sh"

MINGW=x86_64-w64-mingw32

build_programs() (
	export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$MINGW-gcc
	# The resources go to the linker directly, which keeps a .syso out of the source.
	release_build "$work/files/parcheesi.exe" . "-H windowsgui -extldflags $work/resources.o"
	release_build "$work/files/parcheesi-lab.exe" "$LAB"
)

[ "$(uname -s)" = Linux ] || die "the Windows installer is cross-built on Linux; WSL will do"
require windows
work=$(work_folder windows)
say "Building $NAME $VERSION for Windows. The first time takes several minutes."

icons "$work/icon.ico"
fill windows/manifest.xml "$work/manifest.xml"
fill windows/parcheesi.rc "$work/parcheesi.rc"
(cd "$work" && "$MINGW-windres" -O coff parcheesi.rc resources.o)
build_programs
notices windows | sed 's/$/\r/' >"$work/files/THIRD-PARTY-NOTICES.txt"
pack_installer "$work"

mkdir -p dist
rm -f dist/parcheesi*-windows-*
mv "$work/installer.exe" "$SETUP"
zip -qj "$ZIP" "$work"/files/*
deliver 30 "$SETUP" "$ZIP"
