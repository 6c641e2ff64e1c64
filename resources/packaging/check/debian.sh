#!/usr/bin/env bash
# Installs the .deb into a minimal Debian, plays there, upgrades and removes it.
# The X server runs outside, so that its libraries cannot hide a missing dependency.
if [ "$(id -u)" != 0 ]; then
	echo "debootstrap and chroot need root, so this check runs under sudo."
	exec sudo env PATH="$PATH:/usr/sbin" bash "$0"
fi
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

pristine=$CACHE/debian-root
downloads=$CACHE/debian-downloads
root=$temporary/root
player_home="/home/José María"

in_root() { chroot "$root" env DEBIAN_FRONTEND=noninteractive "$@"; }

make_root() {
	if [ ! -d "$pristine" ]; then
		say "Making a minimal Debian in $pristine"
		rm -rf "$pristine.partial"
		mkdir -p "$CACHE"
		quietly debootstrap --variant=minbase bookworm "$pristine.partial"
		mv "$pristine.partial" "$pristine"
	fi
	cp -a "$pristine" "$root"
	cp /etc/resolv.conf /etc/hosts "$root/etc/"
	mkdir -p "$downloads"
	cp -a "$downloads/." "$root/var/cache/apt/archives/"
	install -d -o 1000 -g 1000 "$root$player_home"
}

install_deb() {
	cp "$DEB" "$root/tmp/game.deb"
	quietly in_root apt-get update
	quietly in_root apt-get install -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io /tmp/game.deb
	cp -u "$root"/var/cache/apt/archives/*.deb "$downloads"
	# shellcheck disable=SC2016 # the field is for dpkg-query
	if in_root dpkg-query -Wf '${Package}\n' | grep -E -- '-dev$|^golang'; then
		die "the root holds development packages"
	fi
	expect "$VERSION" in_root parcheesi --version
	expect "$VERSION" in_root parcheesi-lab --version
	passed "installs into a Debian with no Go and no -dev package"
}

upgrade_deb() {
	quietly dpkg-deb --raw-extract "$DEB" "$temporary/next"
	sed -i "s/^Version: .*/&+next/" "$temporary/next/DEBIAN/control"
	quietly dpkg-deb -Znone --build "$temporary/next" "$root/tmp/next.deb"
	quietly in_root apt-get install -y /tmp/next.deb
	expect "$VERSION+next" in_root dpkg-query -W parcheesi
	expect "$VERSION" in_root parcheesi --version
}

remove_deb() {
	quietly in_root apt-get purge -y parcheesi
	[ -z "$(find "$root/usr" "$root/etc" -iname '*parcheesi*')" ] || die "removing the package left files behind"
}

unpack_deb
make_root
install_deb
start_display
play_game debian "$root$player_home" \
	chroot --userspec=1000:1000 "$root" env -i HOME="$player_home" DISPLAY="$DISPLAY" LANG=C.UTF-8 /usr/bin/parcheesi

saved=$(fingerprint "$root$player_home")
upgrade_deb
expect "$saved" fingerprint "$root$player_home"
passed "upgrading leaves games and settings alone"
remove_deb
expect "$saved" fingerprint "$root$player_home"
passed "removing leaves only games and settings"
