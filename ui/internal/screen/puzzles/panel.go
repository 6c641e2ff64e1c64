package puzzles

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// saying is what the panel says, and with what face.
type saying struct {
	headline string
	// lines has the most important first.
	lines []string
	mood  cast.Mood
	ink   color.NRGBA
}

func (s *session) saying() saying {
	look, w, answer := s.host.Theme(), s.host.Words(), s.answer
	n, position := narrate.Unnamed(w.Language, s.puzzle.Start.Rules()), s.puzzle.Position()
	play := func(id string, option review.Option) string {
		return w.T(id, words.Args{"Play": n.Play(position, option.Moves), "Chance": review.Percent(w.Language, option.Chance, 0)})
	}
	switch s.phase {
	case seeking:
		return saying{headline: w.T("puzzles.seeking"), ink: look.Muted}
	case missed:
		lines := []string{w.T("puzzles.slip", words.Args{"Slip": answer.Slip.Text(n)}), answer.Slip.Cure(n)}
		return saying{w.T("puzzles.missed"), lines, cast.Worried, look.Warning}
	case solved:
		lines := []string{answer.Reason.Text(n) + ".", play("puzzles.yours", answer.Best), play("puzzles.other", answer.Chosen)}
		return saying{w.T("puzzles.solved"), s.explanation(lines), cast.Dancing, look.Seat(engine.Green).Text}
	case revealed:
		lines := []string{play("puzzles.best", answer.Best), answer.Reason.Text(n) + ".", play("puzzles.yours", answer.Chosen)}
		return saying{w.T("puzzles.revealed"), s.explanation(lines), cast.Calm, look.Accent}
	}
	task := "puzzles.task"
	if s.task.own {
		task = "puzzles.own.task"
	}
	return saying{headline: w.T("puzzles.find"), lines: []string{w.T(task)}, ink: look.Text}
}

// explanation adds to an answer's figures whether the puzzle comes back. A child gets no figures, and goes by the board.
func (s *session) explanation(lines []string) []string {
	if s.player.Child {
		lines = nil
	}
	if s.outlook == "" {
		return lines
	}
	return append(lines, s.host.Words().T(s.outlook))
}

// Build implements [table.Setter].
func (s *session) Build() fyne.CanvasObject {
	s.panel = s.host.Kit().Live(s.buildPanel)
	return s.panel
}

func (s *session) buildPanel() fyne.CanvasObject {
	k, w, said := s.host.Kit(), s.host.Words(), s.saying()
	text := k.Column(8, kit.Grow(k.Figure(cast.Face{Animal: s.supply.animal, Mood: said.mood}, 0)), k.Column(0,
		k.Note(s.task.caption(w)).Centre(), k.TextOfSize(said.headline, 26/max(1, k.TextScale)).Bold().Centre().Colour(said.ink),
	))
	for i, line := range said.lines {
		if i == 0 && s.phase > judging {
			text.Add(kit.Layers(k.Plate(k.Theme.Raised, said.ink).Rounded(k.Radius(), k.Px(2)), k.Pad(12, 8, k.TextOfSize(line, 16).Bold().Centre())))
		} else {
			text.Add(k.TextOfSize(line, 15).Centre())
		}
	}
	if s.phase <= judging {
		text.Add(difficultyRow(k, s.puzzle.Difficulty))
	}
	text.Add(kit.Weighted(0.25, k.Row(0)))
	return k.Panel(k.Column(8, kit.Grow(k.Scroll(text)), s.buildButtons()))
}

func (s *session) buildButtons() fyne.CanvasObject {
	k, w := s.host.Kit(), s.host.Words()
	buttons := k.Column(6)
	if s.phase == solving && slices.ContainsFunc(s.puzzle.Plays, hasSeveralMoves) {
		buttons.Add(k.Button(w.T("puzzles.button.restart"), s.retry).WithIcon(theme.ViewRefreshIcon()).NoFocus())
	}
	if s.tries > 0 && (s.phase == solving || s.phase == missed) {
		buttons.Add(k.Button(w.T("puzzles.button.reveal"), s.reveal).NoFocus())
	}
	if label, act := s.onward(); act != nil {
		buttons.Add(k.Primary(w.T(label), act).Large().NoFocus())
	}
	return buttons
}

func hasSeveralMoves(play review.Option) bool { return len(play.Moves) > 1 }

// difficultyRow shows a difficulty in words and as a row of pips.
func difficultyRow(k *kit.Kit, difficulty puzzle.Difficulty) fyne.CanvasObject {
	row := k.Row(4, kit.Spring(), k.Pad(4, 0, k.Note(k.Words.T("puzzles.difficulty", words.Args{"Level": int(difficulty), "Most": int(puzzle.Hardest)}))))
	for pip := puzzle.Easiest; pip <= puzzle.Hardest; pip++ {
		fill, edge := k.Theme.Background, k.Theme.Muted
		if pip <= difficulty {
			fill, edge = k.Theme.Accent, k.Theme.Accent
		}
		row.Add(k.Sized(12, 12, k.Plate(fill, edge).Rounded(k.Px(6), k.Px(1))))
	}
	row.Add(kit.Spring())
	return row
}
