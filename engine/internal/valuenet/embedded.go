package valuenet

import (
	"embed"
	"fmt"
	"sync"

	"parcheesi/engine"
)

//go:embed weights/*.bin
var weightFiles embed.FS

// FileName returns the name of a preset's weights, in the folder weights.
func FileName(preset engine.Preset) string { return preset.String() + ".bin" }

// embedded decodes each preset's net when it is first needed.
var embedded = func() map[engine.Preset]func() *Net {
	nets := map[engine.Preset]func() *Net{}
	for _, preset := range engine.Presets() {
		nets[preset] = sync.OnceValue(func() *Net {
			net := new(Net)
			data, err := weightFiles.ReadFile("weights/" + FileName(preset))
			if err == nil {
				err = net.UnmarshalBinary(data)
			}
			if err != nil {
				panic(fmt.Sprintf("the built-in net of %v is broken: %v", preset, err))
			}
			return net
		})
	}
	return nets
}()

// For returns the built-in net of the preset nearest to the rules. It must not be changed.
func For(rules engine.Rules) *Net { return embedded[Nearest(rules)]() }

// Nearest returns the preset whose net plays the rules best, whatever they are named after.
//
// The nets of two dice lean on blockades that hold anywhere on the track, and
// play badly without them. That of Parchís carries over best to everything else.
func Nearest(rules engine.Rules) engine.Preset {
	walled := rules.Dice == 2 && (rules.Blockade == engine.BlockadeOnTrack || rules.Blockade == engine.BlockadeAnywhere)
	switch {
	case walled && rules.Marks == engine.MarksPlain && rules.CaptureBonus == 0:
		return engine.Classic
	case walled:
		return engine.American
	case rules.Capture == engine.ByPassing:
		return engine.Extreme
	}
	return engine.Parchis
}
