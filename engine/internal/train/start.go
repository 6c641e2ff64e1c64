package train

import (
	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// load takes the weights of a preset's core net, which saves half an hour of training.
func (w *weights) load(preset engine.Preset) {
	core := valuenet.Core(preset)
	for j := range width {
		for i := range core.Rows {
			w[i][j] = float32(core.Rows[i][j]) / valuenet.RowScale
		}
		for index := range core.Heads {
			from, to := &core.Heads[index], w.head(index)
			for i := range 2 * width {
				to[ownAt+i][j] = float32(from.Own[i/2][j][i%2]) / valuenet.DenseScale
			}
			to[biasAt][j] = float32(from.Bias[j]) / valuenet.BiasScale
			to[outputAt][j] = float32(from.Output[j]) / valuenet.OutputScale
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
