#!/usr/bin/env bash
# Usage: sign.sh FILE
# Signs a Windows program in place with $WINDOWS_SIGN_COMMAND, which is given the
# file's whole path as its last argument, or else with the PKCS #12 file $WINDOWS_CERTIFICATE.
set -euo pipefail

if [ -n "${WINDOWS_SIGN_COMMAND-}" ]; then
	exec bash -c "$WINDOWS_SIGN_COMMAND"' "$1"' sign "$(realpath "$1")"
fi

password=$(mktemp)
trap 'rm -f "$password"' EXIT
printf '%s' "${WINDOWS_CERTIFICATE_PASSWORD-}" >"$password"

options=(-pkcs12 "$WINDOWS_CERTIFICATE" -readpass "$password" -h sha256)
[ -z "${WINDOWS_TIMESTAMP_URL-}" ] || options+=(-ts "$WINDOWS_TIMESTAMP_URL")
osslsigncode sign "${options[@]}" -in "$1" -out "$1.signed" >/dev/null
mv "$1.signed" "$1"
