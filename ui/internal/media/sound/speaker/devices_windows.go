package speaker

import "golang.org/x/sys/windows"

var countDevices = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// anyDevice is asked first, since oto answers a missing device by playing to nothing for good.
func anyDevice() bool {
	count, _, _ := countDevices.Call()
	return uint32(count) > 0
}
