# shellcheck shell=bash disable=SC2154 # check/common.sh sets $temporary
# A throwaway Windows for the checks.

# These keep Wine from offering downloads, adding to the real menu, or opening a debugger.
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="

on_exit() { [ -z "${WINEPREFIX-}" ] || wineserver --kill || true; }
unset WINEPREFIX

# Go needs ProcessPrng, which Wine 8 lacks and Windows has.
supply_process_prng() {
	local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	[ -e "$dll" ] || x86_64-w64-mingw32-gcc -shared -x c -o "$dll" - -ladvapi32 <<-'SOURCE'
		unsigned char SystemFunction036(void *, unsigned long);
		__declspec(dllexport) int ProcessPrng(void *data, unsigned long long size) { return SystemFunction036(data, size); }
	SOURCE
}

start_wine() {
	local pristine
	pristine=$CACHE/$(wine --version 2>/dev/null | cut -d ' ' -f 1)
	if [ ! -d "$pristine" ]; then
		say "Making a Wine prefix in $pristine"
		export WINEPREFIX=$pristine.partial
		mkdir -p "$WINEPREFIX"
		quietly wine wineboot --init
		wineserver --wait
		supply_process_prng
		mv "$WINEPREFIX" "$pristine"
	fi
	export WINEPREFIX=$temporary/wine
	cp -a "$pristine" "$WINEPREFIX"
}

# finish COMMAND... runs a Windows program, and waits for those that it starts too.
finish() {
	quietly wine "$@"
	quietly timeout 120 wineserver --wait
}
