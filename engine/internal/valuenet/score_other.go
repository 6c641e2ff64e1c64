//go:build !amd64

package valuenet

const hasVectors = false

func scoreVector(n *Net, in *SeatInputs) int32 { return n.score(in) }
