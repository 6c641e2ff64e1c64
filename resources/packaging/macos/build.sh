#!/usr/bin/env bash
# Builds the universal app and its disk image. It keeps to the bash 3.2 of macOS.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/../common.sh"
. "$PACKAGING/macos/bundle.sh"

# universal PROGRAM PACKAGE
universal() {
	local arch
	for arch in amd64 arm64; do
		GOARCH=$arch CGO_ENABLED=1 release_build "$work/$1-$arch" "$2"
	done
	lipo -create -output "$app/Contents/MacOS/$1" "$work/$1-amd64" "$work/$1-arm64"
}

sign() {
	if [ -n "${MACOS_SIGN_IDENTITY-}" ]; then
		codesign --force --timestamp --options runtime --sign "$MACOS_SIGN_IDENTITY" "$1"
	else
		codesign --force --sign - "$1"
	fi
}

# make_image tries again, since hdiutil now and then finds its own volume busy on hosted runners.
make_image() {
	local pause
	for pause in 5 15 45 0; do
		hdiutil create -ov -volname "$NAME" -srcfolder "$work/image" -fs HFS+ -format ULMO "$DMG" && return
		sleep "$pause"
	done
	die "hdiutil could not make $DMG"
}

# notarise reads the verdict, since notarytool also ends with 0 when that is "Invalid".
notarise() {
	xcrun notarytool submit "$DMG" --wait --output-format plist --apple-id "$MACOS_NOTARY_APPLE_ID" \
		--team-id "$MACOS_NOTARY_TEAM_ID" --password "$MACOS_NOTARY_PASSWORD" >"$work/verdict.plist"
	[ "$(plutil -extract status raw -o - "$work/verdict.plist")" = Accepted ] ||
		die "Apple did not accept $DMG: $(cat "$work/verdict.plist")"
	xcrun stapler staple "$DMG"
}

[ "$(uname -s)" = Darwin ] || die "the macOS disk image can only be built on a Mac"
require build
work=$(work_folder macos)
app=$work/image/$NAME.app
say "Building $NAME $VERSION for macOS. The first time takes several minutes."

bundle_resources "$app"
# Without these, the C code would need the version of macOS that built it.
oldest=$(plutil -extract LSMinimumSystemVersion raw -o - "$app/Contents/Info.plist")
export CGO_CFLAGS="-O2 -mmacosx-version-min=$oldest" CGO_LDFLAGS="-mmacosx-version-min=$oldest"
mkdir -p "$app/Contents/MacOS" dist
universal parcheesi .
universal parcheesi-lab "$LAB"

# Inner code is signed first, since the bundle's signature seals it.
sign "$app/Contents/MacOS/parcheesi-lab"
sign "$app"
codesign --verify --deep --strict "$app"

ln -s /Applications "$work/image/Applications"
rm -f dist/parcheesi*.dmg
make_image
[ -z "${MACOS_SIGN_IDENTITY-}" ] || sign "$DMG"
[ -z "${MACOS_NOTARY_APPLE_ID-}" ] || notarise
deliver 50 "$DMG"
