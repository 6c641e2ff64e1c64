package table

import (
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/theatre"
)

// reaction is a mood that will pass.
type reaction struct {
	mood cast.Mood
	// cancel is set while it lasts.
	cancel func()
}

// react has a player's face show a mood for a moment.
func (s *troupe) react(seat engine.Seat, mood cast.Mood) {
	if mood == cast.Calm || s.closed {
		return
	}
	s.calm(seat)
	s.reactions[seat] = reaction{mood, s.host.Clock.After(theatre.ReactionLength, func() {
		s.calm(seat)
		s.onReact()
	})}
	s.onReact()
}

func (s *troupe) calm(seat engine.Seat) {
	if cancel := s.reactions[seat].cancel; cancel != nil {
		cancel()
	}
	s.reactions[seat] = reaction{}
}

func (s *troupe) calmAll() {
	for seat := range engine.Seat(engine.MaxSeats) {
		s.calm(seat)
	}
}

// facesAt returns the players as they look now, with a position on the board.
func (s *troupe) facesAt(position *engine.Position) cast.Faces {
	mood, faces := s.mood(), s.company().portraits
	for seat := range position.Seats().All() {
		if faces[seat].Animal == cast.Nobody {
			continue
		}
		// A person is not made to gloat or fret for minutes on end.
		if mood.Computers.Has(seat) || position.Over() || position.Winners().Has(seat) {
			faces[seat].Mood = mood.Resting(position, seat)
		}
		if passing := s.reactions[seat]; passing.cancel != nil && !position.Over() {
			faces[seat].Mood = passing.mood
		}
	}
	return faces
}

// greet has the animals greet the people at a game in which nobody has rolled yet.
// If anyone has a name, the records are read first.
func (s *troupe) greet() {
	begun := slices.ContainsFunc(s.game().History(), func(step game.Step) bool { return step.Kind == game.Rolled })
	if begun || s.mood().Cast == [engine.MaxSeats]cast.Animal{} {
		return
	}
	say := func() { s.perform(s.director.Greet(s.meetings(), s.mood())) }
	if !slices.ContainsFunc(s.meetings(), func(m theatre.Meeting) bool { return !m.Guest }) {
		say()
		return
	}
	s.stopRecalling = s.host.WhenIndexed(say)
}

func (s *troupe) meetings() (people []theatre.Meeting) {
	players := s.game().Seating()
	for seat := range s.game().Position().Seats().All() {
		if players[seat].Computer {
			continue
		}
		meeting := theatre.Meeting{Seat: seat, Guest: strings.TrimSpace(players[seat].Name) == ""}
		for i, animal := range s.mood().Cast {
			if animal != cast.Nobody && !meeting.Guest {
				rivalry := s.host.Data().Ledger.Against(string(animal), players[seat].Name)
				meeting.Scores[i] = cast.Score{Games: rivalry.Games, Won: rivalry.Wins, Lost: rivalry.Losses}
			}
		}
		people = append(people, meeting)
	}
	return people
}

// showFaces brings every portrait up to date.
func (p *presenter) showFaces() {
	faces := p.troupe.facesAt(p.position())
	if faces != *p.faces {
		*p.faces = faces
		p.board.SetFaces(faces)
		p.banner.layer.Redraw()
	}
}
