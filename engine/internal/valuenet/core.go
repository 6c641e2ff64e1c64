package valuenet

import (
	"embed"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"parcheesi/engine"
)

// coreFiles are nets of the core inputs alone, each from some 300,000 games of one preset's self-play.
//
//go:embed cores/*.bin
var coreFiles embed.FS

// coreFile is the layout of such a file.
type coreFile struct {
	Header       [16]byte
	Own          Matrix
	Bias, Output sums
	Rows         [CommonRows][Width]int16
}

// cores is indexed by the presets that have a core, and decodes each when it is first needed.
var cores = func() (nets [engine.Parchis + 1]func() *Net) {
	for preset := range engine.Preset(len(nets)) {
		nets[preset] = sync.OnceValue(func() *Net { return readCore(preset) })
	}
	return nets
}()

// Core returns the net that knows only the full game of Classic, Extreme, American or Parchís.
// Its heads are all alike, and its further rows are zero. It must not be changed.
func Core(preset engine.Preset) *Net { return cores[preset]() }

func readCore(preset engine.Preset) *Net {
	file := new(coreFile)
	data, err := coreFiles.ReadFile("cores/" + preset.String() + ".bin")
	if err == nil {
		_, err = binary.Decode(data, binary.LittleEndian, file)
	}
	if err != nil {
		panic(fmt.Sprintf("the core net of %v is broken: %v", preset, err))
	}
	net := new(Net)
	copy(net.Rows[:], file.Rows[:])
	for i := range net.Heads {
		net.Heads[i] = Head{Own: file.Own, Bias: file.Bias, Output: file.Output}
	}
	return net
}

// incidental are the switches that leave the play up to the first win as it is.
var incidental = []engine.Switch{"start-pawns", "play-on"}

// builtInNet returns the net for the view's rules. In a preset's own game that is its core,
// where it has one: what the kind's net has learned of other games costs it up to two points there.
func (v *View) builtInNet() *Net {
	home := v.Kind.Home().Rules()
	differs := func(s engine.Switch) bool {
		return v.rules.Value(s) != home.Value(s) && !slices.Contains(incidental, s)
	}
	if int(v.Kind) < len(cores) && !slices.ContainsFunc(engine.AllSwitches(), differs) {
		return Core(v.Kind.Home())
	}
	return v.Kind.Net()
}
