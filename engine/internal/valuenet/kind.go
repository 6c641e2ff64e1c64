package valuenet

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"parcheesi/engine"
)

// Kind is a group of rule sets that share a net: a preset and its near relatives, or all
// the others with so many dice. A preset that is not named here belongs to one of them too.
type Kind uint8

// The kinds.
const (
	Classic Kind = iota
	Extreme
	American
	Parchis
	Ludo
	Mensch
	OneDie
	TwoDice
	// KindCount is the number of kinds.
	KindCount
)

var homes = [KindCount]engine.Preset{
	Classic: engine.Classic, Extreme: engine.Extreme, American: engine.American, Parchis: engine.Parchis,
	Ludo: engine.Ludo, Mensch: engine.Mensch, OneDie: engine.Parchis, TwoDice: engine.American,
}

// Kinds returns every kind.
func Kinds() (all []Kind) {
	for kind := range KindCount {
		all = append(all, kind)
	}
	return all
}

// defining are the switches that set a game's character. A preset's net plays
// whatever agrees with it in these, and is told the rest.
var defining = []engine.Switch{
	engine.BaseBoard, "dice", "marked-squares", "capture", "capture-bonus", "blockade", "roll-again", "six-moves",
	"enter-on", "one-pawn-a-square", "safe-pairs", "capture-rolls-again",
}

// KindOf returns the kind of valid rules, whatever they are named after.
func KindOf(rules engine.Rules) Kind {
	// Six seats with two dice are slow to learn, so one net learns them for all.
	if rules.Dice == 2 && rules.Board.Seats().Len() == engine.MaxSeats {
		return TwoDice
	}
	for kind := range OneDie {
		own := kind.Home().Rules()
		if own == rules || !slices.ContainsFunc(defining, func(s engine.Switch) bool { return own.Value(s) != rules.Value(s) }) {
			return kind
		}
	}
	if rules.Dice == 1 {
		return OneDie
	}
	return TwoDice
}

// ParseKind reads what [Kind.String] writes, and a preset's name as [engine.ParsePreset] does.
func ParseKind(text string) (Kind, error) {
	for _, kind := range []Kind{OneDie, TwoDice} {
		if strings.EqualFold(text, kind.String()) {
			return kind, nil
		}
	}
	preset, err := engine.ParsePreset(text)
	if err != nil {
		return 0, fmt.Errorf("%w, or for house rules %v or %v", err, OneDie, TwoDice)
	}
	return KindOf(preset.Rules()), nil
}

// String returns the preset's name, "one-die" or "two-dice".
func (k Kind) String() string {
	switch k {
	case OneDie:
		return "one-die"
	case TwoDice:
		return "two-dice"
	}
	return k.Home().String()
}

// Home returns the preset from which the kind's net counts the switches.
func (k Kind) Home() engine.Preset { return homes[k] }

// General reports whether the kind is for the house rules that are far from every preset.
func (k Kind) General() bool { return k >= OneDie }

// FileName returns the name of the kind's weights, in the folder weights.
func (k Kind) FileName() string { return k.String() + ".bin" }

// Net returns the kind's built-in net. It must not be changed.
func (k Kind) Net() *Net { return builtIn[k]() }

//go:embed weights/*.bin
var weightFiles embed.FS

// builtIn decodes each net when it is first needed.
var builtIn = func() (nets [KindCount]func() *Net) {
	for kind := range KindCount {
		nets[kind] = sync.OnceValue(func() *Net {
			net := new(Net)
			data, err := weightFiles.ReadFile("weights/" + kind.FileName())
			if err == nil {
				err = net.UnmarshalBinary(data)
			}
			if err != nil {
				panic(fmt.Sprintf("the built-in net of %v is broken: %v", kind, err))
			}
			return net
		})
	}
	return nets
}()
