package puzzles

import (
	"context"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/words"
)

// course is a supply of puzzles.
type course struct {
	// title is the id of its name, and animal who presents it.
	title  string
	animal cast.Animal
	// next returns nil once there are no more, and more tells of that beforehand.
	next func() *task
	more func() bool
}

// task is one puzzle of a course, before it has been found.
type task struct {
	find    func(context.Context) (puzzle.Puzzle, error)
	caption func(words.Words) string
	// answered is told of the first answer, and solved of a right one that was not given away. Either may be nil.
	answered func(right bool)
	solved   func()
	// drop, if not nil, is called when this is no puzzle after all. The course then goes on.
	drop func()
	// own is set for a person's own mistake.
	own bool
}

// pupil makes the courses of one player, in some rules.
type pupil struct {
	host   *host.Host
	player household.Player
	rules  engine.Rules
}

func (p pupil) progress() puzzle.Progress { return p.host.Data().Puzzles.Progress(p.player, p.rules) }

func (p pupil) note(change func(*puzzle.Book)) { p.host.Done(p.host.Library.EditPuzzles(change)) }

func finder(wish puzzle.Wish) func(context.Context) (puzzle.Puzzle, error) {
	return func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.Find(ctx, wish) }
}

func always() bool { return true }

func (p pupil) daily() course {
	today := p.host.Clock.Now()
	return course{title: "puzzles.daily.title", animal: cast.Owl, more: func() bool { return false }, next: func() *task {
		return &task{
			find:    finder(puzzle.Daily(p.rules, today)),
			caption: func(w words.Words) string { return w.Date(today) },
			solved:  func() { p.note(func(b *puzzle.Book) { b.NoteDay(p.player, p.rules, today) }) },
		}
	}}
}

func (p pupil) endless() course {
	return course{title: "puzzles.endless.title", animal: cast.Frog, more: always, next: func() *task {
		progress := p.progress()
		return &task{
			find: finder(progress.Next(p.rules)),
			caption: func(w words.Words) string {
				return w.T("puzzles.endless.number", words.Args{"Number": progress.Met + 1})
			},
			answered: func(right bool) {
				now := p.host.Clock.Now()
				p.note(func(b *puzzle.Book) { b.NoteAnswer(p.player, p.rules, now, right) })
			},
		}
	}}
}

// own sets each mistake in turn. One that is missed goes to the back of the queue.
func (p pupil) own(mistakes []puzzle.Mistake) course {
	queue := slices.Clone(mistakes)
	return course{title: "puzzles.own.title", animal: cast.Elephant, more: func() bool { return len(queue) > 0 }, next: func() *task {
		if len(queue) == 0 {
			return nil
		}
		mistake := queue[0]
		queue = queue[1:]
		return p.retry(mistake, func() {
			// At once would be no test, so the last one waits for another visit.
			if len(queue) > 0 {
				queue = append(queue, mistake)
			}
		})
	}}
}

func (p pupil) retry(mistake puzzle.Mistake, missed func()) *task {
	mend := func() { p.note(func(b *puzzle.Book) { b.Mend(mistake) }) }
	return &task{
		own: true, drop: mend,
		find: func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.FromMistake(ctx, mistake.Example) },
		caption: func(w words.Words) string {
			return w.T("puzzles.own.from", words.Args{"Date": w.Date(mistake.Played.Local())})
		},
		answered: func(right bool) {
			if right {
				mend()
			} else {
				missed()
			}
		},
	}
}

// drill sets the player's own mistakes of a kind, and then any number of puzzles that tempt to it.
func (p pupil) drill(slip review.Slip, mistakes []puzzle.Mistake) course {
	own := slices.DeleteFunc(slices.Clone(mistakes), func(m puzzle.Mistake) bool { return m.Slip != slip })
	return course{title: "puzzles.drill.title", animal: cast.Cat, more: always, next: func() *task {
		if len(own) > 0 {
			mistake := own[0]
			own = own[1:]
			return p.retry(mistake, func() {})
		}
		wish := puzzle.Wish{Rules: p.rules, Seed: dice.NewSeed().String(), Difficulty: p.progress().Difficulty(), Tempts: &slip}
		return &task{find: finder(wish), caption: func(w words.Words) string { return slip.Text(narrate.Unnamed(w.Language, p.rules)) }}
	}}
}

// slipsIn returns the kinds of mistake that are common and costly enough under some rules to make puzzles of.
func slipsIn(rules engine.Rules) []review.Slip {
	slips := []review.Slip{review.LeftInReach, review.MissedCapture, review.MissedHome, review.GaveUpChase}
	if !rules.MustEnter {
		slips = append(slips, review.DidNotEnter)
	}
	if rules.Blockade == engine.NoBlockades {
		return slips
	}
	slips = append(slips, review.MissedBlockade, review.BrokeBlockade, review.WastedSteps)
	if rules.CaptureBonus == 0 && !rules.CaptureAgain {
		slips = append(slips, review.RashCapture)
	}
	return slips
}
