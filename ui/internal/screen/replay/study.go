package replay

import (
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/words"
)

// study is what every part of the screen shows: a place in a game, and that game's review.
type study struct {
	host *host.Host
	tape
	// report is nil for a moment, then a sketch, and is judged seat by seat.
	report *review.Report
}

func (s *study) words() words.Words { return rulebook.Words(s.host.Words(), s.game.Setup().Rules) }

func (s *study) judged() bool { return s.report != nil && s.report.Judged }

func (s *study) narratorAt(at int) narrate.Narrator {
	return tape{s.game, at}.narrator(s.host.Words().Language)
}

func (s *study) finalNarrator() narrate.Narrator { return s.narratorAt(s.length()) }

// titleOf returns a player's name, and a computer's level after it.
func (s *study) titleOf(seat engine.Seat) string {
	name := s.finalNarrator().Name(seat)
	if player := s.game.Seating()[seat]; player.Computer {
		return name + " · " + narrate.Printable(s.words().Level(player.Level))
	}
	return name
}

// rated reports whether a seat's level and errors are shown. A child's never are.
func (s *study) rated(seat engine.Seat) bool {
	return s.report.Heard.Has(seat) && !s.host.People().Seated(s.game.Seating()[seat]).Child
}

// widestMargin is about the width of one level. A rating that may be further off than that tells nothing.
const widestMargin = 600

// ratingOf returns an account's rating, or none if it rests on too few decisions.
func ratingOf(account review.Account) review.Rating {
	if rating := account.Performance.Rating(); rating.Margin <= widestMargin {
		return rating
	}
	return review.Rating{}
}

// graded reports whether a decision's grade and figures are shown.
func (s *study) graded(d *review.Decision) bool { return !s.host.People().Seated(d.Player).Child }

// decisionAt returns the poor decision that is about to be made at a place, or nil.
func (s *study) decisionAt(at int) *review.Decision {
	if s.report == nil {
		return nil
	}
	if i := slices.IndexFunc(s.report.Worst, func(d review.Decision) bool { return d.Steps == at }); i >= 0 {
		return &s.report.Worst[i]
	}
	return nil
}

func (s *study) decision() *review.Decision { return s.decisionAt(s.at) }

// advice words the better play of a decision, and why it is better. Reasons have percentages, so a child gets none.
func (s *study) advice(d *review.Decision) string {
	narrator := s.narratorAt(d.Steps)
	text := s.words().T("replay.advice", words.Args{"Roll": d.Roll, "Play": narrator.Play(d.Position, d.Best.Moves)})
	if s.graded(d) {
		text += " " + d.Reason.Text(narrator) + "."
	}
	return text
}

// sayDecision speaks what was wrong with the decision that follows, if anything was.
func (s *study) sayDecision() {
	if d := s.decision(); d != nil {
		s.host.Say(d.Slip.Text(s.narratorAt(s.at)), s.advice(d))
	}
}

// caption words the step that led here.
func (s *study) caption() string {
	step := s.last()
	if step == nil {
		return s.words().T("replay.start")
	}
	var lines []string
	for _, line := range s.narratorAt(s.at).Step(*step) {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, ". ")
}
