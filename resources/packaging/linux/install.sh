#!/bin/sh
# Copies the game from this folder into PREFIX, which puts it in the
# applications menu, or removes it from there. Games and settings are left alone.
set -eu

usage="usage: install.sh [--uninstall] [PREFIX]    (the default PREFIX is ~/.local)"
action=install
if [ "${1-}" = --uninstall ]; then
	action=uninstall
	shift
fi
prefix=${1:-$HOME/.local}
case $prefix in
-*) echo "$usage" >&2 && exit 2 ;;
/*) ;;
\~ | \~/*) prefix=$HOME${prefix#?} ;;
*) prefix=$PWD/$prefix ;;
esac
target=${DESTDIR-}$prefix
case $target in
/*) ;;
*) target=$PWD/$target ;;
esac
cd "$(dirname "$0")"
if [ -d "$target" ] && [ "$(cd "$target" && pwd -P)" = "$(pwd -P)" ]; then
	echo "PREFIX must not be the folder that holds install.sh" >&2
	exit 1
fi

# A menu may not have PREFIX/bin on its PATH, so the entry gets the whole path,
# quoted as the Desktop Entry Specification asks.
write_desktop_entry() {
	program=$(printf '%s\n' "$prefix/bin/parcheesi" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
	{
		grep -v '^Exec=' "$1"
		printf 'Exec="%s" %%f\n' "$program"
	} >"$target/$1"
}

install_file() {
	mkdir -p "$target/${1%/*}"
	case $1 in
	bin/*) install -m 755 "$1" "$target/$1" ;;
	*.desktop) write_desktop_entry "$1" ;;
	*) install -m 644 "$1" "$target/$1" ;;
	esac
}

uninstall_file() { rm -f "$target/$1"; }

find bin share -type f | while read -r file; do
	"${action}_file" "$file"
done

if [ -z "${DESTDIR-}" ]; then
	# A desktop that lacks these tools needs no refresh.
	update-mime-database "$prefix/share/mime" >/dev/null 2>&1 || true
	update-desktop-database "$prefix/share/applications" >/dev/null 2>&1 || true
	touch -c "$prefix/share/icons/hicolor"
fi

case $action in
install) echo "Installed $target/bin/parcheesi" ;;
uninstall) echo "Removed the game from $target. Games and settings are kept." ;;
esac
