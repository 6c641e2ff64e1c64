package valuenet

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// scoreVector is [Net.score] in AVX2.
//
//go:noescape
func scoreVector(n *Net, in *SeatInputs) int32
