# shellcheck shell=bash
# pack_installer FOLDER turns FOLDER/files and FOLDER/icon.ico into FOLDER/installer.exe.
# With a certificate or a signing command it signs the programs, the installer and the uninstaller.
pack_installer() {
	local options=(-V2 -WX -INPUTCHARSET UTF8) program
	if [ -n "${WINDOWS_CERTIFICATE-}" ]; then
		require sign
		WINDOWS_CERTIFICATE=$(realpath -e "$WINDOWS_CERTIFICATE")
		export WINDOWS_CERTIFICATE
	fi
	if [ -n "${WINDOWS_CERTIFICATE-}${WINDOWS_SIGN_COMMAND-}" ]; then
		cp "$PACKAGING/windows/sign.sh" "$1"
		for program in "$1"/files/*.exe; do
			bash "$1/sign.sh" "$program"
		done
		options+=("-DSIGN=bash sign.sh")
	fi
	fill windows/installer.nsi "$1/installer.nsi"
	(cd "$1" && LC_ALL=C.UTF-8 makensis "${options[@]}" installer.nsi)
}
