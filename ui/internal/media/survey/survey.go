// Package survey answers aloud the questions about a position: where the pawns are, what threatens them, and who shares a square.
package survey

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/words"
)

// Subject is a position, and whose pawns in it are "yours".
type Subject struct {
	Position engine.Position
	Listener engine.Seat
	Narrator narrate.Narrator
	// Near has the squares of a move in hand, which are told of first.
	Near []engine.Square
	// LastRound has each player's steps to go told with their pawns.
	LastRound bool
}

// Survey belongs to the UI thread. Asked again in one position, it goes on to the next player or square.
type Survey struct {
	Subject func() Subject
	// Answer speaks, and Do runs a function on the UI thread.
	Answer func(...string)
	Do     func(func())

	position                engine.Position
	pawnsAsked, crowdsAsked int
	weighing                *job.Job
}

// Weighing reports whether an answer is still being worked out.
func (s *Survey) Weighing() bool { return s.weighing.Running() }

// Stop drops an answer that is still being worked out.
func (s *Survey) Stop() { s.weighing.Stop() }

func (s *Survey) begin() (Subject, words.Words) {
	subject := s.Subject()
	if s.position != subject.Position {
		s.position, s.pawnsAsked, s.crowdsAsked = subject.Position, 0, 0
	}
	s.Stop()
	return subject, words.Words{Translator: subject.Narrator.Words()}
}

// inPlay returns a seat's pawns that are neither in the nest nor in the goal, the furthest first.
func inPlay(p *engine.Position, seat engine.Seat) []engine.Pawn {
	pawns := seat.Pawns() &^ p.On(engine.Nest) &^ p.On(engine.Goal)
	return slices.SortedStableFunc(pawns.All(), func(a, b engine.Pawn) int { return cmp.Compare(p.Progress(b), p.Progress(a)) })
}

// Place words where one pawn of a seat is after some progress.
func Place(w words.Words, on engine.Board, seat engine.Seat, progress engine.Progress) string {
	square, left := on.Square(seat, progress), int(on.End()-progress)
	switch {
	case square == engine.Nest:
		return w.N("speech.table.nested", 1)
	case square == engine.Goal:
		return w.N("speech.table.in_goal", 1)
	case square.OnTrack():
		return w.T("speech.table.on_track", words.Args{"Square": square.Track(), "Steps": left})
	}
	return w.T("speech.table.on_ramp", words.Args{"Square": square.Ramp(), "Steps": left})
}

// shelter says whether a pawn is held, in a blockade or safe, or gives "".
func shelter(w words.Words, p *engine.Position, pawn engine.Pawn) string {
	switch {
	case p.Held().Has(pawn):
		return w.T("speech.table.held")
	case p.Blockades().Has(pawn):
		return w.T("speech.table.blockade")
	case p.Rules().Safe(p.Square(pawn)):
		return w.T("speech.table.safe")
	}
	return ""
}

// Pawns says where the listener's pawns are.
func (s *Survey) Pawns() {
	subject, w := s.begin()
	p := &subject.Position
	seats := slices.Collect(p.Seats().All())
	seat := seats[(slices.Index(seats, subject.Listener)+s.pawnsAsked)%len(seats)]
	s.pawnsAsked++
	parts := []string{subject.Narrator.Name(seat) + ":"}
	if subject.LastRound {
		parts = append(parts, w.N("result.to-go", p.StepsToGo(seat)))
	}
	for _, pawn := range inPlay(p, seat) {
		parts = append(parts, Place(w, p.Board(), seat, p.Progress(pawn)), shelter(w, p, pawn))
	}
	if count := (seat.Pawns() & p.On(engine.Nest)).Len(); count > 0 {
		parts = append(parts, w.N("speech.table.nested", count))
	}
	if count := (seat.Pawns() & p.On(engine.Goal)).Len(); count > 0 {
		parts = append(parts, w.N("speech.table.in_goal", count))
	}
	s.Answer(parts...)
}

// Threats says who could capture which of the listener's pawns with one roll.
func (s *Survey) Threats() {
	subject, w := s.begin()
	p := &subject.Position
	weigh := func(context.Context) (*review.Danger, error) { return review.DangerIn(*p), nil }
	s.weighing = job.Run(s.Do, weigh, func(danger *review.Danger, _ error) {
		var threats []string
		for _, pawn := range inPlay(p, subject.Listener) {
			for opponent := range p.Seats().All() {
				if chance := danger.From(pawn, opponent); chance > 0 {
					threats = append(threats, w.T("speech.table.threat", words.Args{
						"Name": subject.Narrator.Name(opponent), "Square": p.Square(pawn), "Chance": review.Percent(w.Language, chance, 0),
					}))
				}
			}
		}
		if threats == nil {
			threats = []string{w.T("speech.table.no_threat")}
		}
		s.Answer(threats...)
	})
}

// crowds returns the squares that are near, then the listener's that are shared, and then the other shared ones.
func (s *Subject) crowds() (squares []engine.Square) {
	add := func(square engine.Square, least int) {
		if square.OnTrack() && s.Position.On(square).Len() >= least && !slices.Contains(squares, square) {
			squares = append(squares, square)
		}
	}
	for _, square := range s.Near {
		add(square, 1)
	}
	for _, pawn := range inPlay(&s.Position, s.Listener) {
		add(s.Position.Square(pawn), 2)
	}
	for square := range s.Position.Board().Squares() {
		add(square, 2)
	}
	return squares
}

// Crowd says who shares a square, in the order of arrival, and what holds the listener's pawns there.
func (s *Survey) Crowd() {
	subject, w := s.begin()
	p, squares := &subject.Position, subject.crowds()
	if len(squares) == 0 {
		s.Answer(w.T("speech.table.no_crowd"))
		return
	}
	square := squares[s.crowdsAsked%len(squares)]
	s.crowdsAsked++
	var names, why []string
	for _, pawn := range p.Queue(square) {
		name := subject.Narrator.Name(pawn.Seat())
		if p.Held().Has(pawn) {
			name = w.T("speech.table.name_held", words.Args{"Name": name})
		}
		names = append(names, name)
		if pawn.Seat() == subject.Listener {
			why = append(why, subject.Narrator.Held(p, pawn))
		}
	}
	crowd := w.T("speech.table.crowd", words.Args{"Square": square, "Names": strings.Join(names, "; ")})
	s.Answer(append([]string{crowd}, why...)...)
}
