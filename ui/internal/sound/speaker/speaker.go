// Package speaker opens the sound card, through oto. On Linux it needs cgo and ALSA.
package speaker

import (
	"fmt"
	"io"

	"github.com/ebitengine/oto/v3"

	"parcheesi/ui/internal/sound"
)

// readAhead is 64 ms: more than any of oto's drivers takes at once, and
// little enough for a step to be heard as the pawn lands.
const readAhead = 3072 * sound.FrameBytes

type device struct {
	*oto.Context
	// player stops when it is collected, so the device holds on to it.
	player *oto.Player
}

// Open is a [sound.Opener]. oto allows one call in a program's life.
func Open(stream io.Reader) (sound.Device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: sound.Channels, Format: oto.FormatFloat32LE,
	})
	if err == nil {
		<-ready
		err = context.Err() // a missing sound card shows only now
	}
	if err != nil {
		return nil, fmt.Errorf("opening the sound card: %w", err)
	}
	d := device{context, context.NewPlayer(stream)}
	d.player.SetBufferSize(readAhead)
	d.player.Play()
	return d, nil
}
