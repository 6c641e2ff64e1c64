package table

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/kit"
)

// coach holds the aids that a person has asked for in the present position.
type coach struct {
	advising, judging, scouting *job.Job
	advice                      *review.Advice
	// followed is set when the last move was the hint's, whose play goes on.
	followed bool
	// danger is of the position scouted.
	danger  *review.Danger
	scouted engine.Position
}

// dropAids forgets the aids, as the position has changed.
func (t *Table) dropAids() { t.resetAids(false) }

func (t *Table) resetAids(followed bool) {
	c := &t.coach
	for _, work := range []*job.Job{c.advising, c.judging, c.scouting} {
		work.Stop()
	}
	hinted := c.advice != nil || c.followed
	if *c = (coach{followed: followed}); hinted {
		t.showAdvice()
	}
}

// follows reports whether a step is the first of several that the hint gives.
func (c *coach) follows(step *game.Step) bool {
	if c.advice == nil || step.Kind != game.Moved {
		return false
	}
	moves := c.advice.Options[0].Moves
	return len(moves) > 1 && moves[0] == step.Move
}

func (t *Table) coached() bool { return t.tutorial == nil && !t.readOnly() }

func (t *Table) noteAid(seat engine.Seat, aid game.Aid) {
	if t.game.NoteAid(seat, aid) {
		t.save()
	}
}

// offerAids starts the aids that stay on, when the table waits for a person.
func (t *Table) offerAids() {
	wish, seat := t.settings().Coach, t.game.Turn()
	waiting := t.flow.await == awaitRoll || t.flow.await == awaitMove || t.flow.await == awaitTypedRoll
	if !t.coached() || !waiting || !t.isPerson(seat) || t.game.Phase() == game.Opening {
		return
	}
	if t.coach.followed && t.coach.advice == nil {
		t.hint()
	}
	if wish.Chances {
		t.noteAid(seat, game.Chances)
	}
	if position := *t.game.Position(); wish.Danger && t.coach.scouted != position {
		t.noteAid(seat, game.Danger)
		t.coach.scouted = position
		t.coach.scouting = aside(t, func(context.Context) (*review.Danger, error) { return review.DangerIn(position), nil },
			func(danger *review.Danger) {
				t.coach.danger = danger
				t.showMarks()
			})
	}
}

// markAids puts the hint and the danger on the board.
func (t *Table) markAids(marks *board.Marks) {
	if advice := t.coach.advice; advice != nil {
		marks.Advice = board.RoutesOf(*t.game.Position(), advice.Options[0].Moves)
	}
	if t.coach.danger == nil || !t.settings().Coach.Danger {
		return
	}
	marks.Notes = map[engine.Pawn]string{}
	for pawn := range engine.Pawn(engine.PawnCount) {
		if chance := t.coach.danger.Of(pawn); chance > 0 {
			marks.Notes[pawn] = strings.Join(strings.Fields(review.Percent(t.words().Language, chance, 0)), "")
		}
	}
}

func (t *Table) canHint() bool { return t.coached() && t.flow.await == awaitMove }

// hint shows the best play, and selects its first move.
func (t *Table) hint() {
	if !t.canHint() || t.coach.advising.Running() {
		return
	}
	position := *t.game.Position()
	t.coach.advising = aside(t, func(ctx context.Context) (review.Advice, error) { return review.Hint(ctx, position) },
		func(advice review.Advice) {
			if !t.coach.followed {
				t.noteAid(position.Turn(), game.Hint)
			}
			t.coach.advice = &advice
			t.chooser.pickMove(advice.Options[0].Moves[0])
			t.showAdvice()
			t.advance()
		})
}

func (t *Table) showAdvice() {
	t.view.board.SetStyle(t.boardStyle())
	if t.view.advice != nil {
		t.view.advice.Rebuild()
		t.coverForAdvice()
	}
}

// coverForAdvice has the hint, while there is one, take the place of the log or of the cards.
func (t *Table) coverForAdvice() {
	v, hinting := &t.view, t.coach.advice != nil
	show(v.advice, hinting)
	show(v.log, !hinting || v.adviceOnCards)
	for _, card := range v.cards {
		show(card, !hinting || !v.adviceOnCards)
	}
}

func (t *Table) buildAdvice() fyne.CanvasObject {
	k, advice, narrator := t.host.Kit(), t.coach.advice, t.narrator()
	rows := k.Column(4)
	if advice == nil {
		return rows
	}
	// Once someone has won, the plays are ranked for the next place, and a chance to win says nothing.
	won := t.game.Position().Playing() != t.game.Position().Seats()
	for i, option := range advice.Options {
		play := k.TextOfSize(narrator.Play(*t.game.Position(), option.Moves), 13)
		figure := review.Percent(t.words().Language, option.Chance, 1)
		if won {
			figure = strconv.Itoa(i+1) + "."
		}
		chance := k.TextOfSize(figure, 13).Bold().Lines(1)
		rows.Add(k.Row(8, k.Sized(52*k.TextScale, 0, chance), kit.Grow(play)))
		if i == 0 {
			play.Bold().Colour(k.Theme.Accent)
			chance.Colour(k.Theme.Accent)
			rows.Add(k.Note(advice.Reason.Text(narrator)), k.Rule())
		}
	}
	if !won {
		rows.Add(k.Note(t.words().T("table.coach.chances")))
	}
	return kit.Layers(k.Plate(k.Theme.Raised, k.Theme.Accent), k.Pad(14, 6, k.Scroll(rows)))
}
