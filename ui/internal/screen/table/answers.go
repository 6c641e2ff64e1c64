package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/words"
)

// repeats counts how often each question has been asked in one position: asking again goes on to the next player or square.
type repeats struct {
	position       engine.Position
	pawns, squares int
}

func (v *voice) beginAnswer() (*engine.Position, *repeats) {
	position := v.game().Position()
	if v.repeats.position != *position {
		v.repeats = repeats{position: *position}
	}
	v.risk.Stop()
	return position, &v.repeats
}

// listener returns the seat whose pawns the nearest person plays.
func (v *voice) listener() engine.Seat {
	seat, _ := v.turn.NearestPerson()
	theirTurn := v.game().Position().WithTurn(seat)
	if theirTurn.Turn() != seat {
		return seat
	}
	return theirTurn.Owner()
}

// inPlay returns a seat's pawns that are neither in the nest nor in the goal, the furthest first.
func inPlay(p *engine.Position, seat engine.Seat) []engine.Pawn {
	pawns := slices.Collect((seat.Pawns() &^ p.On(engine.Nest) &^ p.On(engine.Goal)).All())
	slices.SortStableFunc(pawns, func(a, b engine.Pawn) int { return cmp.Compare(p.Progress(b), p.Progress(a)) })
	return pawns
}

// sayPawns says where the listener's pawns are, and when asked again the next player's.
func (v *voice) sayPawns() {
	p, repeats := v.beginAnswer()
	seats := slices.Collect(p.Seats().All())
	seat := seats[(slices.Index(seats, v.listener())+repeats.pawns)%len(seats)]
	repeats.pawns++
	w, parts := v.words(), []string{v.narrator().Name(seat) + ":"}
	if v.game().RoundsLeft() > 0 {
		parts = append(parts, w.N("result.to-go", p.StepsToGo(seat)))
	}
	for _, pawn := range inPlay(p, seat) {
		square := p.Square(pawn)
		id, at := "speech.table.on_track", square.Track()
		if !square.OnTrack() {
			id, at = "speech.table.on_ramp", square.Ramp()
		}
		parts = append(parts, w.T(id, words.Args{"Square": at, "Steps": int(p.Board().End() - p.Progress(pawn))}), v.footing(p, pawn))
	}
	for _, rest := range []struct {
		id     string
		square engine.Square
	}{{"speech.table.nested", engine.Nest}, {"speech.table.in_goal", engine.Goal}} {
		if count := (seat.Pawns() & p.On(rest.square)).Len(); count > 0 {
			parts = append(parts, w.N(rest.id, count))
		}
	}
	v.host.Answer(parts...)
}

// sayThreats says who could capture which of the listener's pawns with one roll.
func (v *voice) sayThreats() {
	p, _ := v.beginAnswer()
	seat := v.listener()
	v.risk = job.Start(v.host.Do, job.Task[*review.Danger]{
		Work: func(context.Context, job.Progress) (*review.Danger, error) { return review.DangerIn(*p), nil },
		Finished: func(danger *review.Danger, _ error) {
			var threats []string
			for _, pawn := range inPlay(p, seat) {
				for opponent := range p.Seats().All() {
					if chance := danger.From(pawn, opponent); chance > 0 {
						threats = append(threats, v.about(opponent, "speech.table.threat", words.Args{"Square": p.Square(pawn), "Chance": v.percent(chance)}))
					}
				}
			}
			if threats == nil {
				threats = []string{v.words().T("speech.table.no_threat")}
			}
			v.host.Answer(threats...)
		},
	})
}

// saySquare says who shares a square, in the order of arrival. It begins with the
// selected move's squares and the listener's own, and goes on to the next when asked again.
func (v *voice) saySquare() {
	p, repeats := v.beginAnswer()
	var squares []engine.Square
	add := func(square engine.Square, least int) {
		if square.OnTrack() && p.On(square).Len() >= least && !slices.Contains(squares, square) {
			squares = append(squares, square)
		}
	}
	if v.chooser.position == *p && len(v.chooser.options) > 0 {
		route := v.chooser.options[v.chooser.current].route
		add(p.Board().Square(route.Pawn.Seat(), route.To), 1)
		add(p.Square(route.Pawn), 2)
	}
	for _, pawn := range inPlay(p, v.listener()) {
		add(p.Square(pawn), 2)
	}
	for square := range p.Board().Squares() {
		add(square, 2)
	}
	if len(squares) == 0 {
		v.host.Answer(v.words().T("speech.table.no_crowd"))
		return
	}
	square := squares[repeats.squares%len(squares)]
	repeats.squares++
	var names, why []string
	for _, pawn := range p.Queue(square) {
		name := v.narrator().Name(pawn.Seat())
		if p.Held().Has(pawn) {
			name = v.about(pawn.Seat(), "speech.table.name_held")
		}
		names = append(names, name)
		if pawn.Seat() == v.listener() {
			why = append(why, v.narrator().Held(p, pawn))
		}
	}
	crowd := v.words().T("speech.table.crowd", words.Args{"Square": square, "Names": strings.Join(names, "; ")})
	v.host.Answer(append([]string{crowd}, why...)...)
}
