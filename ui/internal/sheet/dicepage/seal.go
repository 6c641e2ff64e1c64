package dicepage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// audit is what recomputing a game's rolls found.
type audit struct{ rolls, wrong int }

func recompute(seed dice.Seed, history []game.Step) *audit {
	found := &audit{}
	var thrown [engine.MaxSeats]int
	for i := range history {
		step := &history[i]
		if !step.Thrown() {
			continue
		}
		var due engine.Roll
		for die, face := range step.Roll {
			if face != 0 {
				thrown[step.Seat]++
				due[die] = seed.Die(step.Seat, thrown[step.Seat])
			}
		}
		found.rolls++
		if due != step.Roll {
			found.wrong++
		}
	}
	return found
}

// seedShown reports whether the seed can no longer help anyone to see a roll coming.
func (p *page) seedShown() bool {
	return p.game != nil && !p.game.Setup().TypedDice && p.game.Phase() == game.Over
}

func (p *page) buildSeal(k *kit.Kit) fyne.CanvasObject {
	w := k.Words
	if p.game.Setup().TypedDice {
		return k.Banner(w.T("dicepage.real"), false)
	}
	var seed fyne.CanvasObject = k.Column(0, caption(k, w.T("dicepage.seed")), k.TextOfSize(w.T("dicepage.sealed"), 13))
	if p.seedShown() {
		seed = p.digits(k, w.T("dicepage.seed"), w.T("dicepage.copy_seed"), p.game.Seed().String())
	}
	check := k.Primary(w.T("dicepage.check"), func() {
		p.audit = recompute(p.game.Seed(), p.game.History())
		p.body.Rebuild()
	})
	return chart.Card(k, k.Column(7,
		p.digits(k, w.T("dicepage.fingerprint"), w.T("dicepage.copy_fingerprint"), p.game.Seed().Fingerprint()),
		seed, k.Rule(), k.Row(12, check, kit.Grow(p.buildAudit(k))),
	))
}

func caption(k *kit.Kit, text string) fyne.CanvasObject { return k.Note(text).Bold() }

func (p *page) digits(k *kit.Kit, title, action, hex string) fyne.CanvasObject {
	return k.Row(10, kit.Grow(k.Column(0, caption(k, title), k.Text(hex).Mono())), p.copier(k, action, hex))
}

// copier returns a button that copies a text, and then shows a tick.
func (p *page) copier(k *kit.Kit, action, text string) fyne.CanvasObject {
	icon := theme.ContentCopyIcon()
	if p.copied == text {
		icon = theme.ConfirmIcon()
	}
	return k.IconButton(icon, action, func() {
		p.host.App.Clipboard().SetContent(text)
		p.copied = text
		p.body.Rebuild()
	}).Raised()
}

func (p *page) buildAudit(k *kit.Kit) fyne.CanvasObject {
	switch {
	case p.audit == nil:
		return k.Note(k.Words.T("dicepage.check_hint"))
	case p.audit.rolls == 0:
		return k.Text(k.Words.T("dicepage.no_rolls"))
	case p.audit.wrong > 0:
		return k.Text(k.Words.N("dicepage.wrong", p.audit.wrong)).Bold().Colour(k.Theme.Warning)
	}
	verdict := k.TextOfSize(k.Words.N("dicepage.right", p.audit.rolls), 13).Bold()
	return k.Row(6, k.Icon(theme.ConfirmIcon(), theme.ColorNamePrimary), kit.Grow(verdict))
}

func (p *page) buildProof(k *kit.Kit) fyne.CanvasObject {
	w := k.Words
	seed, seat := w.T("dicepage.proof.placeholder"), engine.Yellow
	if p.seedShown() {
		seed, seat = p.game.Seed().String(), p.game.Turn()
	}
	command := func(text string) fyne.CanvasObject {
		return chart.Card(k, p.command(k, "printf %s "+text+" | sha256sum"))
	}
	return k.Column(8,
		k.Section(w.T("dicepage.proof.does_title")), k.Text(w.T("dicepage.proof.does")),
		k.Section(w.T("dicepage.proof.does_not_title")), k.Text(w.T("dicepage.proof.does_not")),
		k.Section(w.T("dicepage.proof.yourself_title")),
		k.Text(w.T("dicepage.proof.fingerprint")), command(seed),
		k.Text(w.T("dicepage.proof.die", words.Args{"Colour": w.Colour(seat)})), command(seed+":"+seat.String()+":1"),
	)
}

// command offers to copy a shell command only when it has the real seed in it.
func (p *page) command(k *kit.Kit, line string) fyne.CanvasObject {
	text := k.TextOfSize(line, 12).Mono()
	if !p.seedShown() {
		return text
	}
	return k.Row(10, kit.Grow(text), p.copier(k, k.Words.T("dicepage.copy_command"), line))
}
