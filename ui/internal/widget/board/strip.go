package board

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// strip is a queue laid out on a card. Its pawns stand in a row in the order of their arrival, the
// free on a light ground and the held on a dark one. Below them each hold has a lane, which joins
// its pair and then says, under those that it holds, how many must leave.
type strip struct {
	queue
	box scene.Box
	// size is that of a pawn, pitch the width of its column, and em the size of text.
	size, pitch, em float32
	// roomy lets the words of a lane take two lines.
	roomy bool
	rows  []row

	title, freeLabel, heldLabel string
	advice                      []string
	header                      float32
}

// row is as much of the queue as fits the card's width.
type row struct {
	from, to int
	// top is measured from the top of the card.
	top   float32
	lanes []lane
	// below is the height of all its lanes.
	below float32
}

// lane is a hold within a row.
type lane struct {
	hold
	bars []bar
	// top is measured from the foot of the row's ground.
	top, height float32
}

// bar is a run of pawns that wait for the same number to leave.
type bar struct {
	from, to int
	lines    []string
	size     float32
}

func (s *strip) pad() float32        { return float32(int(0.45 * s.em)) }
func (s *strip) lineHeight() float32 { return float32(int(1.5 * s.em)) }
func (s *strip) mapSize() float32    { return float32(int(2.7 * s.em)) }

// bandHeight is that of the words "free" and "held". A square where nobody can be held has none.
func (s *strip) bandHeight() float32 {
	if s.freeLabel == "" {
		return s.pad()
	}
	return float32(int(1.35 * s.em))
}

// numberHeight is that of the line of numbers, which go beside the pawns where the columns are wide.
func (s *strip) numberHeight() float32 {
	if s.freeLabel == "" || s.pitch >= s.size+1.5*s.em {
		return 0
	}
	return float32(int(1.15*s.em + 0.1*s.size)) // clear of a halo
}

func (s *strip) groundHeight() float32 { return s.bandHeight() + s.numberHeight() + s.size + s.pad() }

// newStrip lays a queue out at the top of a box.
func (sh *shelf) newStrip(q queue, room scene.Box, size, em float32, roomy bool) strip {
	s := strip{queue: q, box: room, size: size, em: em, roomy: roomy}
	sh.wordStrip(&s)
	width := room.W - 2*s.pad()
	most := max(1, int(width/size))
	rows := (len(q.pawns) + most - 1) / most
	columns := (len(q.pawns) + rows - 1) / rows
	s.pitch = width / float32(columns)
	top := s.pad() + s.header + s.pad()/2
	for from := 0; from < len(q.pawns); from += columns {
		r := row{from: from, to: min(from+columns, len(q.pawns)), top: top}
		for i, h := range q.holds {
			if h.pair[0] < r.to {
				l := lane{h, sh.barsOf(&s, h, r, i > 0), r.below, s.lineHeight()}
				if slices.ContainsFunc(l.bars, func(run bar) bool { return len(run.lines) > 1 }) {
					l.height = float32(int(max(26, 2.2*em)))
				}
				r.lanes, r.below = append(r.lanes, l), r.below+l.height
			}
		}
		s.rows = append(s.rows, r)
		top += s.groundHeight() + r.below + s.pad()
	}
	s.box.H = top
	return s
}

func (sh *shelf) wordStrip(s *strip) {
	w := sh.style.Words
	args := words.Args{"Square": s.square.Track()}
	s.title = w.N("board.strip.square", len(s.pawns), nil)
	if hasQueues(sh.shown.Rules()) && sh.shown.Board().Marked(s.square) {
		s.title, s.freeLabel, s.heldLabel = w.N("board.strip.bench", len(s.pawns), args), w.T("board.strip.free"), w.T("board.strip.held")
	}
	if s.freeLabel != "" && (scene.Font{Size: 0.8 * s.em, Bold: true}).Width(s.title) > s.box.W-3*s.pad()-s.mapSize() {
		s.title = w.T("board.strip.sign", args)
	}
	if len(s.holds) > 0 {
		pair, freed := s.holds[0].pair, s.nextFreed()
		id := "board.strip.frees-many"
		if freed <= 2 {
			id = []string{"board.strip.frees-one", "board.strip.frees-two"}[freed-1]
		}
		advice := w.T(id, words.Args{"A": pair[0] + 1, "B": pair[1] + 1, "First": s.free + 1, "Last": s.free + freed})
		s.advice = scene.Font{Size: s.em}.Wrap(advice, s.box.W-3*s.pad()-s.mapSize())
	}
	s.header = max(s.mapSize(), float32(int(1.3*s.em))*float32(1+len(s.advice)))
}

// barsOf words a hold's runs as fully as each has room for.
func (sh *shelf) barsOf(s *strip, h hold, r row, later bool) []bar {
	var bars []bar
	for i := r.from; i < r.to; i++ {
		switch last := len(bars) - 1; {
		case h.mustLeave[i] == 0:
		case last >= 0 && h.mustLeave[i] == h.mustLeave[i-1]:
			bars[last].to++
		default:
			bars = append(bars, bar{from: i, to: i + 1})
		}
	}
	for i := range bars {
		sh.wordBar(s, &bars[i], h, later)
	}
	return bars
}

// wordBar takes the fullest wording that fits. Counts are spelt out, since figures are the pawns' places.
func (sh *shelf) wordBar(s *strip, run *bar, h hold, later bool) {
	w, count := sh.style.Words, h.mustLeave[run.from]
	args := words.Args{"Colour": sh.holdersName(s, h), "Many": w.T("board.count." + strconv.Itoa(count))}
	texts := []string{w.N("board.strip.colour-leaves", count, args), w.N("board.strip.leaves", count, args)}
	if later {
		texts = slices.Insert(texts, 0, w.T("board.strip.and", words.Args{"Also": texts[0]}))
	}
	room := float32(run.to-run.from)*s.pitch - 5
	for _, text := range texts {
		for _, size := range []float32{s.em, max(10, float32(int(0.8*s.em)))} {
			font := scene.Font{Size: size, Bold: true}
			lines := font.Wrap(text, room)
			if whole := strings.Join(lines, " ") == text; whole && (len(lines) == 1 || len(lines) == 2 && s.roomy && size < s.em) {
				run.lines, run.size = lines, size
				return
			}
		}
	}
	terse := strconv.Itoa(count) + "×"
	if later {
		terse = "+" + terse
	}
	run.lines, run.size = []string{terse}, s.em
}

// holdersName names a hold's colour, or both if partners count as one.
func (sh *shelf) holdersName(s *strip, h hold) string {
	w, rules, seat := sh.style.Words, sh.shown.Rules(), s.pawns[h.pair[0]].Seat()
	name := w.Colour(seat)
	if rules.Teams == engine.TeamFriends {
		for partner := range (rules.Side(seat) &^ engine.SeatsOf(seat)).All() {
			name += "/" + w.Colour(partner)
		}
	}
	return name
}

// span returns the part of a row that lies under some of its pawns, as high as their ground.
func (s *strip) span(r *row, from, to int) scene.Box {
	return scene.Box{X: s.box.X + s.pad() + s.pitch*float32(from-r.from), Y: s.box.Y + r.top, W: s.pitch * float32(to-from), H: s.groundHeight()}
}

// pawnBox returns where the pawn at an index of the queue stands.
func (s *strip) pawnBox(index int) scene.Box {
	column := s.span(&s.rows[index/s.rows[0].to], index, index+1)
	column.CutBottom(s.pad(), 0)
	return scene.Around(column.CutBottom(s.size, 0).Middle(), s.size, s.size).Shift(s.besideNumber()/2, 0)
}

// besideNumber is the width of a number that stands beside its pawn.
func (s *strip) besideNumber() float32 {
	if s.freeLabel == "" || s.numberHeight() > 0 {
		return 0
	}
	return 1.2 * s.em
}

// pawnAt returns the pawn in whose column a point lies.
func (s *strip) pawnAt(at fyne.Position) engine.PawnSet {
	for _, r := range s.rows {
		for i := r.from; i < r.to; i++ {
			column := s.span(&r, i, i+1)
			column.H += r.below
			if column.Contains(at) {
				return engine.PawnsOf(s.pawns[i])
			}
		}
	}
	return 0
}
