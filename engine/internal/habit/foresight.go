package habit

import (
	"bytes"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
)

// Foresight has a [Liking] for each feature. Those of an end add up to what the
// character can look forward to there: the likings of its next plays, less the
// winning chance that it will pay for them. Only differences between ends mean anything.
type Foresight [FeatureCount]int16

// Of adds up the likings of some features.
func (f *Foresight) Of(features []Feature) Liking {
	var sum Liking
	for _, feature := range features {
		sum += Liking(f[feature])
	}
	return sum
}

// header starts a file of foresight. Its number changes whenever the features do.
const header = "parcheesi foresight 2\n"

// MarshalBinary returns the header and then the likings, little-endian.
func (f *Foresight) MarshalBinary() ([]byte, error) {
	return binary.Append([]byte(header), binary.LittleEndian, f)
}

// UnmarshalBinary reads what [Foresight.MarshalBinary] writes.
func (f *Foresight) UnmarshalBinary(data []byte) error {
	likings, ok := bytes.CutPrefix(data, []byte(header))
	if !ok || len(likings) != binary.Size(f) {
		return errors.New("not the foresight of this version's features")
	}
	_, err := binary.Decode(likings, binary.LittleEndian, f)
	return err
}

//go:embed foresight/*.bin
var foresightFiles embed.FS

// FileName returns the name of a character's foresight, in the folder foresight.
func FileName(id string) string { return id + ".bin" }

// BuiltInForesight returns a character's foresight, or nil if it has no [Reader]. It must not be changed.
func BuiltInForesight(id string) *Foresight { return embedded()[id] }

var embedded = sync.OnceValue(func() map[string]*Foresight {
	all := map[string]*Foresight{}
	for _, id := range Foreseeing() {
		all[id] = new(Foresight)
		data, err := foresightFiles.ReadFile("foresight/" + FileName(id))
		if err == nil {
			err = all[id].UnmarshalBinary(data)
		}
		if err != nil {
			panic(fmt.Sprintf("the built-in foresight of the %s is broken: %v", id, err))
		}
	}
	return all
})
