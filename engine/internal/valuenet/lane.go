package valuenet

import (
	"math/bits"

	"parcheesi/engine"
)

// lane is a set of track squares. As a seat sees it, bit n is progress n+1.
// As the table sees it, it is Yellow's, with the squares that Yellow skips at its end.
type lane struct{ low, high uint64 }

// stretch is the 64 squares of a lane before or after some square.
type stretch uint64

func laneAt(bit int) lane { return lane{1 << uint(bit), 1 << uint(bit-64)} }

func (l lane) or(m lane) lane { return lane{l.low | m.low, l.high | m.high} }

func (l lane) and(m lane) lane { return lane{l.low & m.low, l.high & m.high} }

func (l lane) without(m lane) lane { return lane{l.low &^ m.low, l.high &^ m.high} }

func (l lane) meets(m lane) bool { return l.low&m.low|l.high&m.high != 0 }

func (l lane) count() int { return bits.OnesCount64(l.low) + bits.OnesCount64(l.high) }

func (l lane) down(n uint) lane {
	if n >= 64 {
		return lane{low: l.high >> (n & 63)}
	}
	return lane{l.low>>n | l.high<<1<<(63-n), l.high >> n}
}

func (l lane) up(n uint) lane {
	if n >= 64 {
		return lane{high: l.low << (n & 63)}
	}
	return lane{l.low << n, l.high<<n | l.low>>1>>(63-n)}
}

// ahead returns the squares after a progress, the next one in the lowest bit.
func (l lane) ahead(progress int) stretch {
	if progress >= 64 {
		return stretch(l.high >> (progress & 63))
	}
	return stretch(l.low>>(progress&63) | l.high<<1<<(^progress&63))
}

// before returns the squares below bit n, the last one in the highest bit.
func (l lane) before(n uint8) stretch {
	if n >= 64 {
		return stretch(l.low>>(n&63) | l.high<<1<<(^n&63))
	}
	return stretch(l.low << 1 << (^n & 63))
}

func (s stretch) count() int { return bits.OnesCount64(uint64(s)) }

// free returns the number of empty squares at the near end of a stretch ahead.
func (s stretch) free() int { return bits.TrailingZeros64(uint64(s)) }

// reachTable gives the rolls that hit a square from up to 24 squares behind it,
// for each byte of a [lane.before].
type reachTable [3][256]engine.RollSet

func (t *reachTable) from(behind stretch) engine.RollSet {
	return t[0][uint8(behind>>56)] | t[1][uint8(behind>>48)] | t[2][uint8(behind>>40)]
}

func (t *reachTable) fill(bySteps []engine.RollSet) {
	for i := range t {
		for set := 1; set < len(t[i]); set++ {
			t[i][set] = t[i][set&(set-1)] | bySteps[8*i+8-bits.TrailingZeros(uint(set))]
		}
	}
}
