package valuenet

// pool works out a seat's features, and adds their share to the table's.
func pool(n *Net, rules *features, in *SeatInputs, seat, table *features) {
	*seat = features{}
	for i := range in.count {
		n.addUnit(&seat[0], &rules[0], &in.pawns[i])
	}
	n.addUnit(&seat[1], &rules[1], &in.Whole)
	for half := range seat {
		for j, feature := range &seat[half] {
			table[half][j] += feature >> TableShift
		}
	}
}

func (n *Net) addUnit(pooled, start *[Width]int16, unit *Unit) {
	// Eight sums at a time stay in registers.
	for j := 0; j < Width; j += 8 {
		w := (*[8]int16)(start[j:])
		a, b, c, d, e, f, g, h := w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]
		for _, row := range unit.Rows() {
			w := (*[8]int16)(n.Rows[row][j:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		for k, sum := range [...]int16{a, b, c, d, e, f, g, h} {
			pooled[j+k] += max(sum, 0)
		}
	}
}

// dense sets out to start plus the features times the matrix.
func dense(m *Matrix, in *features, start, out *sums) {
	*out = *start
	for i := range m {
		half, at := &in[i/(Width/2)], 2*i%Width
		a, b := int32(half[at]), int32(half[at+1])
		if a|b == 0 {
			continue
		}
		for j := range out {
			out[j] += a*int32(m[i][j][0]) + b*int32(m[i][j][1])
		}
	}
}

// output returns the weighted sum of the positive hidden units.
func output(hidden, weights *sums) (score int32) {
	for j, sum := range hidden {
		score += max(sum, 0) >> hiddenShift * weights[j]
	}
	return score
}
