#!/usr/bin/env bash
# Validates the Linux packages, and uses the .rpm and the portable archive.
# shellcheck source=resources/packaging/check/common.sh
. "$(dirname "$0")/common.sh"

check_metadata() {
	expect_contents dpkg-deb --contents "$DEB"
	expect "libc6 (>= 2.34)" dpkg-deb --field "$DEB" Depends
	expect speech-dispatcher dpkg-deb --field "$DEB" Recommends
	lintian --allow-root --fail-on error "$DEB"
	passed "lintian finds no error"
	desktop-file-validate "$unpacked/usr/share/applications/$ID.desktop"
	passed "desktop-file-validate"
	appstreamcli validate --no-net "$unpacked/usr/share/metainfo/$ID.metainfo.xml"
	passed "appstreamcli validate"
	expect 'data\-dir' zcat "$unpacked/usr/share/man/man6/parcheesi.6.gz"
	expect "fyne.io/fyne/v2" cat "$unpacked/usr/share/doc/parcheesi/THIRD-PARTY-NOTICES.txt"
}

check_rpm() {
	local rpm=(rpm --dbpath "$temporary/rpmdb")
	expect_contents "${rpm[@]}" -qlp "$RPM"
	expect "libGL.so.1()(64bit)" "${rpm[@]}" -qRp "$RPM"
	mkdir "$scratch/rpm"
	rpm2archive - <"$RPM" | tar -xz -C "$scratch/rpm"
	diff -r --exclude changelog.gz "$scratch/rpm" "$unpacked"
	passed "the .rpm holds the same files as the .deb"
}

check_portable() {
	local folder=$scratch/parcheesi-$VERSION home=$scratch/menu
	expect_contents tar -tf "$TARBALL"
	tar -xf "$TARBALL" -C "$scratch"
	play_installed portable "$folder/bin/parcheesi"

	HOME=$home quietly "$folder/install.sh"
	desktop-file-validate "$home/.local/share/applications/$ID.desktop"
	expect "$VERSION" "$home/.local/bin/parcheesi" --version
	HOME=$home quietly "$folder/install.sh" --uninstall
	[ -z "$(find "$home" -type f -ipath '*/*parcheesi*')" ] || die "install.sh --uninstall left files behind"
	passed "portable: joins the menu and leaves it"
}

check_without_opengl() {
	local status=0
	start_display -extension GLX
	# With no PATH there is no dialog program to wait for.
	timeout 60 env PATH=/nowhere HOME="$scratch" "$unpacked/usr/bin/parcheesi" >"$scratch/message" 2>&1 || status=$?
	((status == 1)) || die "without OpenGL the program ended with status $status"
	expect OpenGL cat "$scratch/message"
	passed "without OpenGL it says so and fails"
}

unpack_deb
check_metadata
check_rpm
start_display
check_portable
check_without_opengl
