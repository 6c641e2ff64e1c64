package valuenet

import (
	_ "embed" // for coreData
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"parcheesi/engine"
)

// coreData is a net of the common inputs alone, from some 300,000 games of American. Training cannot make it.
//
//go:embed cores/american.bin
var coreData []byte

// coreFile is the layout of coreData.
type coreFile struct {
	Header       [16]byte
	Own          Matrix
	Bias, Output sums
	Rows         [CommonRows][Width]int16
}

// americanCore is decoded when it is first needed. Its heads are all alike, and its further rows are zero.
var americanCore = sync.OnceValue(func() *Net {
	file := new(coreFile)
	if _, err := binary.Decode(coreData, binary.LittleEndian, file); err != nil {
		panic(fmt.Sprintf("the core net is broken: %v", err))
	}
	net := new(Net)
	copy(net.Rows[:], file.Rows[:])
	for i := range net.Heads {
		net.Heads[i] = Head{Own: file.Own, Bias: file.Bias, Output: file.Output}
	}
	return net
})

// incidental are the switches that leave the play up to the first win as it is.
var incidental = []engine.Switch{"start-pawns", "play-on"}

// builtInNet returns the net for the view's rules. In American's own game that is the core.
func (v *View) builtInNet() *Net {
	home := v.Kind.Home().Rules()
	differs := func(s engine.Switch) bool {
		return v.rules.Value(s) != home.Value(s) && !slices.Contains(incidental, s)
	}
	if v.Kind == American && !slices.ContainsFunc(engine.AllSwitches(), differs) {
		return americanCore()
	}
	return v.Kind.Net()
}
