# shellcheck shell=bash
# The bin/ and share/ folders that every way of installing on Linux starts from.

# These go before a command that builds, or runs, a program for $ARCH.
builder=() runner=()

# man_page PROGRAM ROOT takes the options from --help, so that they cannot go stale.
man_page() {
	local page=$2/share/man/man6/$1.6
	fill "linux/$1.6" "$page"
	{
		printf '.nf\n'
		LC_ALL=C LANGUAGE=en "${runner[@]}" "$2/bin/$1" --help 2>&1 | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/'
		printf '.fi\n'
	} >"$page.help"
	sed -i -e "/^@HELP@$/{r $page.help" -e 'd}' "$page"
	rm "$page.help"
	gzip -9n "$page"
}

metainfo() {
	fill linux/metainfo.xml "$1"
	if [ -n "${PACKAGE_HOMEPAGE-}" ]; then
		sed -i "s|@HOMEPAGE@|$PACKAGE_HOMEPAGE|" "$1"
	else
		sed -i '/@HOMEPAGE@/d' "$1"
	fi
}

build_tree() {
	local root=$1
	say "Building $NAME $VERSION for Linux on $ARCH. The first time takes a few minutes."
	"${builder[@]}" release_build "$root/bin/parcheesi" .
	# Distributions want programs linked against their C library, not static ones.
	"${builder[@]}" release_build "$root/bin/parcheesi-lab" "$LAB" -linkmode=external
	fill linux/app.desktop "$root/share/applications/$ID.desktop"
	fill linux/mime.xml "$root/share/mime/packages/$ID.xml"
	fill linux/copyright "$root/share/doc/parcheesi/copyright"
	notices linux >"$root/share/doc/parcheesi/THIRD-PARTY-NOTICES.txt"
	metainfo "$root/share/metainfo/$ID.metainfo.xml"
	icons "$root/share/icons/hicolor/SIZE/apps/$ID.png"
	man_page parcheesi "$root"
	man_page parcheesi-lab "$root"
	install -m 755 "$PACKAGING/linux/install.sh" "$root"
	fill linux/README.txt "$root/README.txt"
}
