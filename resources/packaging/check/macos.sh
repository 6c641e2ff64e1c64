#!/usr/bin/env bash
# Checks as much of the macOS build as can be checked without a Mac.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

. "$PACKAGING/macos/bundle.sh"

contents=$scratch/$NAME.app/Contents
bundle_resources "$scratch/$NAME.app"

# A round trip through the binary form shows that the whole list parses.
plistutil -i "$contents/Info.plist" -o "$scratch/binary.plist"
plist() { plistutil -i "$scratch/binary.plist" | tr -d '\t\n'; }
for entry in "CFBundleName=$NAME" "CFBundleIdentifier=$ID" "CFBundleShortVersionString=$VERSION" \
	CFBundleExecutable=parcheesi CFBundleIconFile=icon.icns; do
	expect "<key>${entry%=*}</key><string>${entry#*=}</string>" plist
done
passed "Info.plist parses and names this version"

quietly icns2png --extract --output "$scratch" "$contents/Resources/icon.icns"
expect 512x512 identify "$scratch/icon_512x512x32.png"
expect "fyne.io/fyne/v2" cat "$contents/Resources/THIRD-PARTY-NOTICES.txt"
passed "the icon decodes, and the notices are there"

# Whatever uses cgo depends on runtime/cgo. On a Mac even Fyne's widgets do.
mapfile -t packages < <(GOOS=darwin CGO_ENABLED=1 go list -f '{{.ImportPath}} {{.Deps}}' ./... | awk '!/runtime\/cgo/ { print $1 }')
expect parcheesi/engine/cmd/parcheesi-lab echo "${packages[@]}"
for arch in amd64 arm64; do
	GOOS=darwin GOARCH=$arch CGO_ENABLED=0 go build -trimpath "${packages[@]}"
done
passed "the ${#packages[@]} packages that need no cgo build for both kinds of Mac"

bash "$PACKAGING/cross-vet.sh" darwin
passed "all that needs no C headers passes go vet, with the system's dialog, sound and speech"
