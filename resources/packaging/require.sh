#!/usr/bin/env bash
# Usage: require.sh PURPOSE...
# Installs the system packages that requirements.txt lists for these purposes,
# saying so first. Where it cannot, it names what is missing and fails.
set -euo pipefail
table=${REQUIREMENTS:-${BASH_SOURCE[0]%/*}/requirements.txt}
purposes=" $* "

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

is_met() {
	local subject=${1#*:} patterns pattern
	case $1 in
	cmd:*) has "$subject" || [ -x "/usr/sbin/$subject" ] ;;
	pc:*) pkg-config --exists "$subject" 2>/dev/null ;;
	file:*)
		IFS=, read -ra patterns <<<"$subject"
		for pattern in "${patterns[@]}"; do
			compgen -G "$pattern" >/dev/null && return
		done
		return 1
		;;
	esac
}

# Sets missing to the unmet probes, and packages to what would meet them.
survey() {
	local purpose probe apt dnf pacman names
	missing='' packages=''
	while read -r purpose probe apt dnf pacman; do
		[[ -n $purpose && $purposes == *" $purpose "* ]] || continue
		is_met "$probe" && continue
		case $manager in
		dnf) names=$dnf ;;
		pacman) names=$pacman ;;
		*) names=$apt ;;
		esac
		missing+=" ${probe#*:}"
		[ "$names" = - ] || packages+=" ${names//,/ }"
	done <"$table"
}

install_packages() {
	local command sudo=''
	case $manager in
	apt-get) command="apt-get install -y --no-install-recommends$packages" ;;
	dnf) command="dnf install -y$packages" ;;
	pacman) command="pacman -S --needed --noconfirm$packages" ;;
	*) fail "Missing:$missing" "Install them with your package manager. Debian calls them:$packages" ;;
	esac
	if [ "$(id -u)" != 0 ]; then
		has sudo || fail "Missing:$missing" "Run this as root, then try again: $command"
		sudo=sudo
	fi
	echo "Installing missing system packages with: ${sudo:+sudo }$command"
	if [ "$manager" = apt-get ]; then
		# One unreachable source fails the update, but the others may be enough.
		$sudo apt-get update -q || true
		command="env DEBIAN_FRONTEND=noninteractive $command"
	fi
	# shellcheck disable=SC2086 # the command is a list of words
	$sudo $command || fail "The installation failed. Still needed:$packages"
}

case $(uname -s) in
Linux) ;;
Darwin)
	xcode-select -p >/dev/null 2>&1 || fail "Missing: Apple's command line tools. Run: xcode-select --install"
	exit
	;;
*)
	has gcc || has cc || fail "Missing: a C compiler. On Windows, install MSYS2 and its mingw-w64-ucrt-x86_64-gcc."
	exit
	;;
esac

for manager in apt-get dnf pacman none; do
	has "$manager" && break
done
survey
if [ -n "$packages" ]; then
	install_packages
	survey
fi
[ -z "$missing" ] || fail "Missing, and to be installed by hand:$missing"
