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

// supply is a source of puzzles, one after another.
type supply struct {
	// title is the id of its name, and animal who presents it.
	title  string
	animal cast.Animal
	// next returns nil once there are no more, and more tells of that beforehand.
	next func() *task
	more func() bool
}

// task is one puzzle of a supply, before it has been found.
type task struct {
	find    func(context.Context) (puzzle.Puzzle, error)
	caption func(words.Words) string
	// answered is told of the first answer, and returns the id of the words on whether the puzzle comes back, or "".
	// solved is told of a right answer that was not given away. Either may be nil.
	answered func(p *puzzle.Puzzle, right bool) (outlook string)
	solved   func()
	// drop, if not nil, is called when this is no puzzle after all. The supply then goes on.
	drop func()
	// own is set for a person's own mistake.
	own bool
}

// pupil makes the supplies of one player, in some rules.
type pupil struct {
	host   *host.Host
	player household.Player
	rules  engine.Rules
	// ready has the puzzles that were found before they were asked for.
	ready map[puzzle.Wish]puzzle.Puzzle
}

func (p pupil) progress() puzzle.Progress { return p.host.Data().Puzzles.Progress(p.player, p.rules) }

func (p pupil) note(change func(*puzzle.Book)) { p.host.Done(p.host.Library.EditPuzzles(change)) }

func (p pupil) finder(wish puzzle.Wish) func(context.Context) (puzzle.Puzzle, error) {
	if found, ready := p.ready[wish]; ready {
		return func(context.Context) (puzzle.Puzzle, error) { return found, nil }
	}
	return func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.Find(ctx, wish) }
}

func maker(text string) func(context.Context) (puzzle.Puzzle, error) {
	return func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.From(ctx, text) }
}

func always() bool { return true }

func (p pupil) daily() supply {
	today := p.host.Clock.Now()
	return supply{title: "puzzles.daily.title", animal: cast.Owl, more: func() bool { return false }, next: func() *task {
		return &task{
			find:    p.finder(puzzle.Daily(p.rules, today)),
			caption: func(w words.Words) string { return w.Date(today) },
			solved:  func() { p.note(func(b *puzzle.Book) { b.NoteDay(p.player, p.rules, today) }) },
		}
	}}
}

func (p pupil) endless() supply {
	return supply{title: "puzzles.endless.title", animal: cast.Frog, more: always, next: func() *task {
		progress := p.progress()
		next := &task{find: p.finder(progress.Next(p.rules)), answered: p.noteAnswer, caption: func(w words.Words) string {
			return w.T("puzzles.endless.number", words.Args{"Number": progress.Met + 1})
		}}
		if text, due := progress.Due(); due {
			next.find, next.caption = maker(text), func(w words.Words) string { return w.T("puzzles.endless.again") }
			next.drop = func() { p.note(func(b *puzzle.Book) { b.Drop(p.player, text) }) }
		}
		return next
	}}
}

func (p pupil) noteAnswer(answered *puzzle.Puzzle, right bool) (outlook string) {
	now, copied := p.host.Clock.Now(), *answered
	p.note(func(b *puzzle.Book) { b.NoteAnswer(p.player, &copied, now, right) })
	if right {
		return ""
	}
	return "puzzles.own.returns"
}

// own sets each mistake once. One that is missed waits for another visit, since at once would be no test.
func (p pupil) own(mistakes []puzzle.Mistake) supply {
	return supply{title: "puzzles.own.title", animal: cast.Elephant, more: func() bool { return len(mistakes) > 0 }, next: func() *task {
		if len(mistakes) == 0 {
			return nil
		}
		mistake := mistakes[0]
		mistakes = mistakes[1:]
		return p.retry(mistake)
	}}
}

func (p pupil) retry(mistake puzzle.Mistake) *task {
	return &task{
		own: true, find: maker(mistake.Text()),
		drop: func() { p.note(func(b *puzzle.Book) { b.Mend(mistake) }) },
		caption: func(w words.Words) string {
			return w.T("puzzles.own.from", words.Args{"Date": w.Date(mistake.Played.Local())})
		},
		answered: func(_ *puzzle.Puzzle, right bool) string {
			shown := slices.Contains(p.host.Data().Puzzles.Shown, mistake.Key)
			p.note(func(b *puzzle.Book) { b.NoteRetry(mistake, right) })
			switch {
			case !right:
				return "puzzles.own.returns"
			case shown:
				return "puzzles.own.once_more"
			}
			return "puzzles.own.mended"
		},
	}
}

// drill sets the player's own mistakes of a kind, and then any number of puzzles that tempt to it.
func (p pupil) drill(slip review.Slip, mistakes []puzzle.Mistake) supply {
	own := slices.DeleteFunc(slices.Clone(mistakes), func(m puzzle.Mistake) bool { return m.Slip != slip })
	return supply{title: "puzzles.drill.title", animal: cast.Cat, more: always, next: func() *task {
		if len(own) > 0 {
			mistake := own[0]
			own = own[1:]
			return p.retry(mistake)
		}
		wish := puzzle.Wish{Rules: p.rules, Seed: dice.NewSeed().String(), Difficulty: p.progress().Difficulty(), Tempts: &slip}
		return &task{find: p.finder(wish), caption: func(w words.Words) string { return slip.Text(narrate.Unnamed(w.Language, p.rules)) }}
	}}
}
