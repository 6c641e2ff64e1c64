package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// card is a device that plays only when the test listens.
type card struct {
	stream  io.Reader
	running atomic.Bool
	// gone stands for a sound server that is down.
	gone atomic.Bool
}

func (c *card) open(stream io.Reader) (Device, error) {
	c.stream = stream
	c.running.Store(!c.gone.Load())
	return c, c.Err()
}

func (c *card) Close() { c.running.Store(false) }

func (c *card) Err() error {
	if c.gone.Load() {
		return errors.New("no card")
	}
	return nil
}

// listen lets that much time pass, and returns the highest sample.
func (c *card) listen(length time.Duration) (peak float64) {
	const tick = 10 * time.Millisecond
	buffer := make([]byte, frames(tick.Seconds())*FrameBytes)
	for range length / tick {
		synctest.Wait()
		if c.running.Load() {
			count, _ := c.stream.Read(buffer)
			for i := 0; i < count; i += 4 {
				peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:])))))
			}
		}
		time.Sleep(tick)
	}
	return peak
}

func withPlayer(t *testing.T, test func(*testing.T, *Player, *card)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		device := &card{}
		player := New(device.open)
		defer player.Close()
		test(t, player, device)
	})
}

func TestTheDeviceRunsOnlyAroundASound(t *testing.T) {
	withPlayer(t, func(t *testing.T, player *Player, device *card) {
		for range 2 {
			device.listen(3 * time.Second)
			if device.running.Load() {
				t.Fatal("it runs with nothing to play")
			}
			player.Play(Catastrophe)
			if device.listen(2*time.Second) == 0 || device.listen(time.Second/2) == 0 {
				t.Fatal("the sound was not played to its end")
			}
			device.listen(time.Second)
		}
		player.Play(Goal)
		device.listen(time.Second / 10)
		player.Close()
		player.Play(Goal)
		if device.listen(time.Second) != 0 || device.running.Load() {
			t.Error("it plays after Close")
		}
	})
}

func TestSoundComesBackWithTheDeviceAndEachOutageIsToldOnce(t *testing.T) {
	withPlayer(t, func(t *testing.T, player *Player, device *card) {
		var told []bool
		player.OnTrouble(func(err error) { told = append(told, err != nil) })
		for range 2 { // missing at the start, and then lost while it plays
			device.gone.Store(true)
			for range 5 {
				player.Play(Catastrophe)
				device.listen(time.Second)
			}
			device.gone.Store(false)
			if device.listen(retryGap) != 0 {
				t.Error("an old sound is played late")
			}
			player.Play(Goal)
			if device.listen(time.Second/5) == 0 {
				t.Fatal("sound does not come back")
			}
		}
		if !slices.Equal(told, []bool{true, false, true, false}) {
			t.Errorf("told of trouble: %v", told)
		}
	})
}

func TestAMutedPlayerLeavesTheDeviceAlone(t *testing.T) {
	withPlayer(t, func(t *testing.T, player *Player, device *card) {
		player.Play("no such cue")
		player.SetMuted(true)
		player.Play(Goal)
		player.SetMuted(false)
		player.SetVolume(math.NaN())
		player.Play(Goal)
		device.listen(time.Second)
		if device.stream != nil {
			t.Error("the device was opened")
		}
	})
}

func TestVolumeAndMuteActOnWhatIsHeard(t *testing.T) {
	withPlayer(t, func(t *testing.T, player *Player, device *card) {
		player.Play(Goal)
		full := device.listen(3 * time.Second)
		player.SetVolume(0.5)
		player.Play(Goal)
		if half := device.listen(3 * time.Second); full == 0 || math.Abs(half-full/4) > 1e-4 {
			t.Errorf("peaks are %f and %f, want a quarter", full, half)
		}
		player.Play(Goal)
		device.listen(time.Second / 10)
		player.SetMuted(true)
		device.listen(time.Second / 50)
		if device.listen(time.Second) != 0 {
			t.Error("a sound goes on after muting")
		}
	})
}

func TestAllSoundsAtOnceDoNotClip(t *testing.T) {
	var m mixer
	m.setGain(1)
	for cue := range recipes {
		m.start(cue, append(clip{ceiling, -ceiling, ceiling}, make(clip, len(cue))...))
	}
	out := make([]byte, FrameBytes)
	for range 3 {
		_, _ = m.Read(out)
		if size := math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(out)))); math.Abs(size-ceiling) > 1e-6 || len(m.voices) > maxVoices {
			t.Errorf("%d voices reach %f", len(m.voices), size)
		}
	}
}

func TestACueRepeatedAtOnceSoundsOnce(t *testing.T) {
	withPlayer(t, func(t *testing.T, player *Player, device *card) {
		player.Play(Goal)
		once := device.listen(3 * time.Second)
		for range 10 {
			player.Play(Goal)
		}
		if many := device.listen(3 * time.Second); many != once {
			t.Errorf("the peak is %f, want %f", many, once)
		}
	})
}

// A Play that blocked would show as a deadlock, or as time passing.
func TestPlayReturnsAtOnceWhateverTheDeviceDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		device := &card{}
		slow := func(stream io.Reader) (Device, error) {
			time.Sleep(time.Second)
			return device.open(stream)
		}
		missing := func(io.Reader) (Device, error) { return nil, errors.New("no card") }
		began := time.Now()
		for _, player := range []*Player{nil, New(missing), New(slow)} {
			defer player.Close()
			player.SetVolume(0.7)
			player.SetMuted(false)
			for range 10 * queueLength {
				player.Play(Step)
			}
		}
		if waited := time.Since(began); waited != 0 {
			t.Errorf("Play took %v", waited)
		}
		if device.listen(2*time.Second) != 0 {
			t.Error("cues were played a second late")
		}
	})
}
