//go:build !linux

package speaker

import (
	"errors"
	"io"

	"github.com/ebitengine/oto/v3"

	"parcheesi/ui/internal/media/sound"
)

// card is oto's one context, and its player, which stops when it is collected.
type card struct {
	*oto.Context
	player *oto.Player
}

var (
	opened *card
	// lost is oto's error, which it never gets over.
	lost error
)

// Open is a [sound.Opener], for one stream in a program's life.
func Open(stream io.Reader) (sound.Device, error) {
	switch {
	case lost != nil:
	case opened != nil:
		lost = opened.Resume()
	case !anyDevice():
		return nil, errors.New("no sound device")
	default:
		opened, lost = start(stream)
	}
	if lost != nil {
		return nil, errors.Join(sound.ErrLost, lost)
	}
	return opened, nil
}

func start(stream io.Reader) (*card, error) {
	options := &oto.NewContextOptions{SampleRate: sound.SampleRate, ChannelCount: sound.Channels, Format: oto.FormatFloat32LE}
	// The frames read ahead are more than the driver takes at once. They and the driver's buffer are the lag.
	// That buffer keeps oto's own size, as some Macs stutter with less.
	const readAhead = 3072
	context, ready, err := oto.NewContext(options)
	if err != nil {
		return nil, err
	}
	<-ready
	c := &card{context, context.NewPlayer(stream)}
	c.player.SetBufferSize(readAhead * sound.FrameBytes)
	c.player.Play()
	return c, context.Err()
}

// Close leaves an error for the next Open to find.
func (c *card) Close() { _ = c.Suspend() }
