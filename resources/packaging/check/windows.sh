#!/usr/bin/env bash
# Inspects the Windows files, then installs, plays and uninstalls under Wine.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

. "$PACKAGING/check/wine.sh"
. "$PACKAGING/windows/installer.sh"

UNINSTALL_KEY="HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$ID"
portable=$scratch/portable

version_resource() { wrestool --extract --raw --type=16 "$1" | tr -d '\0'; }

inspect_files() {
	expect_contents unzip -Z1 "$ZIP"
	unzip -q "$ZIP" -d "$portable"
	expect "(Windows GUI)" x86_64-w64-mingw32-objdump -p "$portable/parcheesi.exe"
	expect "GLFW_ICON" wrestool --list --type=14 "$portable/parcheesi.exe"
	expect "ProductVersion$VERSION" version_resource "$portable/parcheesi.exe"
	expect 'level="asInvoker"' wrestool --extract --raw --type=24 "$SETUP"
	passed "the exe has its icon and version and no console; the installer asks for no rights"
}

check_signing() {
	local folder=$temporary/signed file
	mkdir -p "$folder/files"
	# Any program will do, and a small one packs quickly.
	cp "$WINEPREFIX/drive_c/windows/system32/hostname.exe" "$folder/files/parcheesi.exe"
	cp "$folder/files/parcheesi.exe" "$folder/files/parcheesi-lab.exe"
	cp "$portable/THIRD-PARTY-NOTICES.txt" "$folder/files"
	icons "$folder/icon.ico"
	quietly openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=Test -addext extendedKeyUsage=codeSigning \
		-keyout "$folder/key.pem" -out "$folder/test.pem"
	quietly openssl pkcs12 -export -passout pass:test -inkey "$folder/key.pem" -in "$folder/test.pem" -out "$folder/test.pfx"
	WINDOWS_CERTIFICATE=$folder/test.pfx WINDOWS_CERTIFICATE_PASSWORD=test WINDOWS_TIMESTAMP_URL='' WINDOWS_SIGN_COMMAND='' pack_installer "$folder"
	for file in installer.exe files/parcheesi.exe; do
		quietly osslsigncode verify -CAfile "$folder/test.pem" -in "$folder/$file"
	done
	passed "signs when given a certificate"
}

expect_installed() {
	expect_contents ls "$1"
	test -f "$shortcut" || die "there is no Start menu entry"
	expect "$VERSION" wine reg query "$UNINSTALL_KEY" /v DisplayVersion
	expect "$VERSION" wine "$1/parcheesi.exe" --version
	expect "$VERSION" wine "$1/parcheesi-lab.exe" --version
}

uninstall() {
	finish "$1/uninstall.exe" /S
	[[ ! -e $1 && ! -e $shortcut ]] || die "uninstalling left files behind"
	! grep -F "$ID" "$WINEPREFIX/user.reg" || die "uninstalling left registry keys behind"
}

open_by_file_type() {
	cp "$(records "$profile")" "$WINEPREFIX/drive_c/Mi partida ñ.parcheesi"
	# Windows merges the user's file types into HKCR by itself, and Wine 8 does not.
	quietly wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
	quietly wine start 'C:\Mi partida ñ.parcheesi'
	wait_until 120 game_window
	screenshot windows-opened-file
	close_window
	quietly timeout 60 wineserver --wait
	passed "a .parcheesi file opens the game"
}

check_installer() {
	local installed=$profile/AppData/Local/Programs/$NAME data saved
	finish "$SETUP" /S
	expect_installed "$installed"
	passed "installs silently, with a Start menu entry and an uninstaller"
	play_game windows "$profile" wine "$installed/parcheesi.exe"
	data=$(dirname "$(dirname "$(records "$profile")")")
	open_by_file_type

	saved=$(fingerprint "$data")
	finish "$SETUP" /S
	expect_installed "$installed"
	uninstall "$installed"
	expect "$saved" fingerprint "$data"
	passed "upgrading and uninstalling leave only games and settings"
}

check_awkward_paths() {
	local installed="$WINEPREFIX/drive_c/Mis juegos/Parchís"
	# NSIS takes the rest of the line, unquoted, as the folder.
	finish "$SETUP" /S '/D=C:\Mis' 'juegos\Parchís'
	expect_installed "$installed"
	uninstall "$installed"
	expect " wins" wine "$portable/parcheesi-lab.exe" replay 'C:\Mi partida ñ.parcheesi'
	passed "paths with spaces and accents work"
}

check_without_opengl() {
	quietly timeout 60 wineserver --wait
	start_display -extension GLX
	wine "$portable/parcheesi.exe" >>"$log" 2>&1 &
	game=$!
	wait_until 120 game_window
	screenshot windows-no-opengl
	close_window
	wait_until 60 has_ended "$game"
	! wait "$game" || die "the program reported success without OpenGL"
	passed "without OpenGL it shows a message"
}

unpack_deb
inspect_files
start_display
start_wine
profile=$WINEPREFIX/drive_c/users/$(id -un)
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/$NAME.lnk"
check_installer
check_awkward_paths
! grep "wine: Unhandled" "$log" || die "a program faulted"
passed "no program faulted, on any thread"
check_without_opengl
check_signing
