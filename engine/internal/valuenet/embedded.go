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

// Nearest returns the preset that plays most like the rules, whatever they are named after.
func Nearest(rules engine.Rules) engine.Preset {
	nearest := rules.Base
	for preset := engine.Classic; preset <= engine.Parchis; preset++ {
		if difference(rules, preset.Rules()) < difference(rules, nearest.Rules()) {
			nearest = preset
		}
	}
	return nearest
}

// difference weighs the switches by how much they change what a good position is.
func difference(a, b engine.Rules) int {
	return 8*flag(a.Capture != b.Capture) +
		6*flag((a.Marks == engine.MarksPlain) != (b.Marks == engine.MarksPlain)) +
		4*flag(a.Dice != b.Dice) +
		2*flag(a.Blockade != b.Blockade) +
		2*flag(a.CaptureBonus != b.CaptureBonus) +
		flag(a.Marks != b.Marks) +
		flag(a.Third != b.Third)
}
