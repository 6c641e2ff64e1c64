package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// open_card returns zero or ALSA's error. It stops ALSA from listing on stderr each card that it cannot find.
static int open_card(snd_pcm_t **pcm, const char *name, unsigned channels, unsigned rate, unsigned microseconds) {
	snd_lib_error_set_handler(ignore);
	int err = snd_pcm_open(pcm, name, SND_PCM_STREAM_PLAYBACK, 0);
	if (err < 0) return err;
	err = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_FLOAT_LE, SND_PCM_ACCESS_RW_INTERLEAVED, channels, rate, 1, microseconds);
	if (err < 0) snd_pcm_close(*pcm);
	return err;
}
*/
import "C"

import (
	"cmp"
	"errors"
	"io"
	"sync/atomic"
	"time"
	"unsafe"

	"parcheesi/ui/internal/media/sound"
)

const (
	// lag rides out a busy moment, and is little enough for a step to be heard as the pawn lands.
	lag         = 64 * time.Millisecond
	chunkFrames = 512
)

// names are tried in order. None is a card itself, which a sound server that is restarting will want back.
var names = []string{"default", "plug:default", "pipewire", "pulse"}

type card struct {
	pcm     *C.snd_pcm_t
	closing atomic.Bool
	// ended is closed once the card is, and err is set by then.
	ended chan struct{}
	err   error
}

// Open is a [sound.Opener].
func Open(stream io.Reader) (sound.Device, error) {
	var first error
	for _, name := range names {
		var pcm *C.snd_pcm_t
		text := C.CString(name)
		code := C.open_card(&pcm, text, sound.Channels, sound.SampleRate, C.uint(lag.Microseconds())) //nolint:gocritic // it sees the pointer check that cgo writes
		C.free(unsafe.Pointer(text))
		if code >= 0 {
			c := &card{pcm: pcm, ended: make(chan struct{})}
			go c.play(stream)
			return c, nil
		}
		first = cmp.Or(first, alsaError(code))
	}
	return nil, first
}

func alsaError(code C.int) error { return errors.New("ALSA: " + C.GoString(C.snd_strerror(code))) }

func (c *card) play(stream io.Reader) {
	defer close(c.ended)
	defer C.snd_pcm_close(c.pcm)
	chunk := make([]byte, chunkFrames*sound.FrameBytes)
	for c.err == nil && !c.closing.Load() {
		if _, c.err = io.ReadFull(stream, chunk); c.err == nil {
			c.err = c.write(chunk)
		}
	}
}

func (c *card) write(frames []byte) error {
	for len(frames) > 0 {
		count := C.snd_pcm_writei(c.pcm, unsafe.Pointer(&frames[0]), C.snd_pcm_uframes_t(len(frames)/sound.FrameBytes))
		if count >= 0 {
			frames = frames[int(count)*sound.FrameBytes:]
		} else if code := C.snd_pcm_recover(c.pcm, C.int(count), 1); code < 0 {
			return alsaError(code)
		}
	}
	return nil
}

func (c *card) Err() error {
	select {
	case <-c.ended:
		return c.err
	default:
		return nil
	}
}

func (c *card) Close() {
	c.closing.Store(true)
	<-c.ended
}
