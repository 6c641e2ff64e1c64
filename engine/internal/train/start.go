package train

import (
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// randomise leaves at zero the rows of the boards and the rules, so that those which are never met say nothing.
func (w *weights) randomise(random *quickdice.Stream) {
	for i := range w {
		var spread float64
		switch {
		case i >= valuenet.RowCount:
			spread = 0.2
		case i < valuenet.CommonRows:
			spread = 0.05
		}
		for j := range w[i] {
			w[i][j] = float32(spread * (2*random.Float() - 1))
		}
	}
}
