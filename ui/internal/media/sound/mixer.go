package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	// Channels is the number of samples in a frame. Each is a little-endian float32.
	Channels = 2
	// FrameBytes is the size of a frame.
	FrameBytes = Channels * 4

	// chunkFrames bounds one read, as whatever a device has read ahead delays the next cue.
	chunkFrames = 512
	maxVoices   = 8
	// gainStep lets a change of volume take 10 ms, which does not click.
	gainStep = 100.0 / SampleRate
	// limiterRelease lets the limiter recover in about a fifth of a second.
	limiterRelease = 5.0 / SampleRate
)

type voice struct {
	cue    Cue
	clip   clip
	played int
}

// mixer is the endless stream of whatever is sounding. It never passes the ceiling.
type mixer struct {
	mu           sync.Mutex
	voices       []voice
	gain, wanted float64
	// squeeze is the share by which the limiter turns the mix down.
	squeeze float64
}

// start adds a voice, in place of the one nearest its end if too many sound.
// It skips a cue that has only just begun, or instant speed would be a roar.
func (m *mixer) start(cue Cue, sound clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	fresh := func(v voice) bool { return v.cue == cue && v.played < len(v.clip)/5 }
	if slices.ContainsFunc(m.voices, fresh) {
		return
	}
	if len(m.voices) == maxVoices {
		left := func(a, b voice) int { return len(a.clip) - a.played - len(b.clip) + b.played }
		ending := slices.MinFunc(m.voices, left)
		m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return left(v, ending) == 0 })
	}
	m.voices = append(m.voices, voice{cue: cue, clip: sound})
}

func (m *mixer) setGain(gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = gain
	if len(m.voices) == 0 {
		m.gain = gain
	}
}

// silence drops what a failed device left unplayed.
func (m *mixer) silence() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = nil
}

func (m *mixer) sounding() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices) > 0
}

func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var mix [chunkFrames]float32
	count := min(len(out)/FrameBytes, chunkFrames)
	for i := range m.voices {
		v := &m.voices[i]
		rest := v.clip[v.played:]
		for j, sample := range rest[:min(count, len(rest))] {
			mix[j] += sample
		}
		v.played += count
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.played >= len(v.clip) })
	for i, sum := range mix[:count] {
		bits := math.Float32bits(m.level(float64(sum)))
		for channel := range Channels {
			binary.LittleEndian.PutUint32(out[i*FrameBytes+4*channel:], bits)
		}
	}
	return count * FrameBytes, nil
}

// level applies the volume and the limiter to one sample.
func (m *mixer) level(sample float64) float32 {
	m.gain += max(-gainStep, min(gainStep, m.wanted-m.gain))
	sample *= m.gain
	m.squeeze = max(0, m.squeeze-limiterRelease)
	if size := math.Abs(sample); size*(1-m.squeeze) > ceiling {
		m.squeeze = 1 - ceiling/size
	}
	return float32(sample * (1 - m.squeeze))
}
