# shellcheck shell=bash
# Sourced by every check: a scratch folder, a display, and a game played to its end.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

export LC_ALL=C.UTF-8 LANGUAGE=en
unset DBUS_SESSION_BUS_ADDRESS XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME WAYLAND_DISPLAY

SCREENSHOTS=$PWD/.tools/screenshots
NEW_GAME=(--rules extreme --players "hard,easy,none,easy" --speed instant --seed packaging)

temporary=$(mktemp -d)
# Every check works under this awkward name, to show that such paths work.
scratch="$temporary/Mis juegos ñ"
mkdir -p "$scratch" "$SCREENSHOTS"
log=$temporary/log
touch "$log"

clean_up() {
	local status=$? running
	((status == 0)) || tail -n 40 "$log" >&2
	if declare -F on_exit >/dev/null; then on_exit; fi
	mapfile -t running < <(jobs -p)
	kill "${running[@]}" 2>/dev/null || true
	wait
	rm -rf "$temporary"
}
trap clean_up EXIT

passed() { printf 'ok   %s\n' "$*"; }

# quietly COMMAND... keeps the output for when the check fails.
quietly() { "$@" >>"$log" 2>&1 || die "failed: $*"; }

# expect TEXT COMMAND... fails unless the command succeeds and prints the text.
expect() {
	local want=$1 output
	shift
	output=$("$@" 2>>"$log") || die "failed: $*"$'\n'"$output"
	[[ $output == *"$want"* ]] || die "$* did not print \"$want\", but:"$'\n'"$output"
}

# wait_until SECONDS COMMAND...
wait_until() {
	local deadline=$((SECONDS + $1))
	shift
	until "$@" >/dev/null 2>>"$log"; do
		((SECONDS < deadline)) || die "gave up waiting for: $*"
		sleep 0.5
	done
}

has_ended() { ! kill -0 "$1" 2>/dev/null; }

# start_display [XVFB_OPTION...] points DISPLAY at a new screen with a window manager.
# shellcheck disable=SC2120 # the options are optional
start_display() {
	local number=70 ready
	while [ -e "/tmp/.X$number-lock" ]; do number=$((number + 1)); done
	export DISPLAY=:$number
	Xvfb "$DISPLAY" -screen 0 1280x800x24 -nolisten tcp -noreset "$@" >>"$log" 2>&1 &
	wait_until 60 xdotool getmouselocation
	ready=$temporary/ready$number
	HOME=$temporary XDG_CACHE_HOME=$temporary openbox --startup "touch $ready" >>"$log" 2>&1 &
	wait_until 60 test -e "$ready"
}

game_window() { xdotool search --onlyvisible --name "$NAME" | tail -n 1; }

screenshot() {
	command -v import >/dev/null || return 0
	sleep 3 # for the picture to catch up with the record
	import -window root "$SCREENSHOTS/$1.png"
}

# records FOLDER prints the saved games anywhere under it.
records() { find "$1" -type f -path '*/games/*.parcheesi'; }

# is_won FOLDER replays the game under it, and succeeds once someone has won.
is_won() {
	local record
	has_ended "$game" && die "the program ended before its game did"
	record=$(records "$1")
	[ -n "$record" ] && [[ $("$referee" replay "$record") == *" wins"* ]]
}

close_window() {
	quietly xdotool windowactivate --sync "$(game_window)" key alt+F4
}

# play_game LABEL FOLDER COMMAND... plays a whole game, whose record must appear
# under the folder, then closes the window as a player would.
# $referee is the parcheesi-lab that reads the record.
play_game() {
	local label=$1 folder=$2
	shift 2
	(cd "$scratch" && exec "$@" "${NEW_GAME[@]}") >>"$log" 2>&1 &
	game=$!
	wait_until 300 is_won "$folder"
	wait_until 60 game_window
	screenshot "$label"
	close_window
	wait_until 60 has_ended "$game"
	wait "$game" || die "$label: the program quit with status $?"
	passed "$label: played a whole game and quit cleanly"
}

# play_installed LABEL PROGRAM plays as a new user of this machine.
play_installed() {
	mkdir "$scratch/$1 home"
	expect "$VERSION" "$2" --version
	play_game "$1" "$scratch/$1 home" env HOME="$scratch/$1 home" "$2"
}

# unpack_deb leaves the .deb's files in $unpacked, and takes $referee from them.
unpack_deb() {
	unpacked=$scratch/deb
	quietly dpkg-deb --extract "$DEB" "$unpacked"
	referee=$unpacked/usr/bin/parcheesi-lab
}

# fingerprint FOLDER sums the names and contents of the files under it.
fingerprint() { (cd "$1" && find . -type f -exec sha256sum {} + | sort | sha256sum); }

# expect_contents COMMAND... fails unless it lists what every package must hold.
expect_contents() {
	local listing file
	listing=$("$@") || die "failed: $*"
	for file in 'parcheesi(\.exe)?' 'parcheesi-lab(\.exe)?' 'THIRD-PARTY-NOTICES\.txt'; do
		grep -Eq "(^|bin/|doc/parcheesi/)$file\$" <<<"$listing" || die "$* does not list $file"
	done
}
