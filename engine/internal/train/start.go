package train

import (
	"embed"
	"encoding/binary"
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// startFiles are nets of the core inputs alone, each from some 300,000 games of
// one preset's self-play. Beginning with one saves half an hour of training.
//
//go:embed starts/*.bin
var startFiles embed.FS

// startingNet is the layout of such a file.
type startingNet struct {
	Header       [16]byte
	Own          valuenet.Matrix
	Bias, Output [width]int32
	Rows         [valuenet.CoreRows][width]int16
}

// load gives every head the weights of a preset's starting net. What that lacks is left zero.
func (w *weights) load(preset engine.Preset) {
	start := new(startingNet)
	data, err := startFiles.ReadFile("starts/" + preset.String() + ".bin")
	if err == nil {
		_, err = binary.Decode(data, binary.LittleEndian, start)
	}
	if err != nil {
		panic(fmt.Sprintf("the starting net of %v is broken: %v", preset, err))
	}
	for j := range width {
		for i := range start.Rows {
			w[i][j] = float32(start.Rows[i][j]) / valuenet.RowScale
		}
		for index := range valuenet.HeadCount {
			h := w.head(index)
			for i := range 2 * width {
				h[ownAt+i][j] = float32(start.Own[i/2][j][i%2]) / valuenet.DenseScale
			}
			h[biasAt][j] = float32(start.Bias[j]) / valuenet.BiasScale
			h[outputAt][j] = float32(start.Output[j]) / valuenet.OutputScale
		}
	}
}

func (w *weights) randomise(random *quickdice.Stream) {
	for i := range w {
		spread := 0.05
		if i >= valuenet.RowCount {
			spread = 0.2
		}
		for j := range w[i] {
			w[i][j] = float32(spread * (2*random.Float() - 1))
		}
	}
}
