// Package speaker opens the sound card. On Linux it needs cgo and ALSA, which it
// calls itself: oto, which serves the other systems, cannot open a card twice, and
// so would be silent for good once the sound server had restarted.
package speaker
