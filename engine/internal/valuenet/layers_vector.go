//go:build amd64 || arm64

package valuenet

// These are [pool], [dense] and [output] in vector instructions. They check no bounds.

//go:noescape
func poolVector(n *Net, rules *features, in *SeatInputs, seat, table *features)

//go:noescape
func denseVector(m *Matrix, in *features, start, out *sums)

//go:noescape
func outputVector(hidden, weights *sums) int32
