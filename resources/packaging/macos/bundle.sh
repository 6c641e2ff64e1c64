# shellcheck shell=bash
# bundle_resources APP writes all of the bundle but its programs, on any system.
bundle_resources() {
	fill macos/Info.plist "$1/Contents/Info.plist"
	icons "$1/Contents/Resources/icon.icns"
	notices darwin >"$1/Contents/Resources/THIRD-PARTY-NOTICES.txt"
}
