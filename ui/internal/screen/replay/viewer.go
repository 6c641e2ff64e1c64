package replay

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/media/survey"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/dicepage"
	"parcheesi/ui/internal/sheet/rulebook"
)

// viewer is the screen of one game. It has the game reviewed, and ties the parts together.
type viewer struct {
	*study
	// damage is set if the game is only the good part of its record.
	damage *game.Damage

	playback  *playback
	panel     *panel
	view      view
	survey    survey.Survey
	reviewing *job.Job

	stopListening func()
}

func newViewer(h *host.Host, g *game.Game, damage *game.Damage, at int) *viewer {
	v := &viewer{study: &study{host: h, tape: tape{game: g, at: min(at, len(g.History()))}}, damage: damage}
	v.playback = newPlayback(v.study, v.showPlace)
	v.panel = &panel{
		study: v.study, playback: v.playback, tab: playersTab, retry: branch{v.study, v.Return}.retry,
		progress: func() float32 { return v.reviewing.Share() }, release: v.focus,
	}
	v.survey = survey.Survey{Subject: v.subject, Answer: h.Answer, Do: h.Do}
	return v
}

// Enter implements [host.Screen].
func (v *viewer) Enter() {
	v.stopListening = v.host.Settings.Listen(func(_, _ settings.Settings) { v.playback.restyle() })
	v.focus()
	v.review()
}

// Leave implements [host.Screen].
func (v *viewer) Leave() {
	v.stopListening()
	v.reviewing.Stop()
	v.survey.Stop()
	v.playback.close()
}

// Escape implements [host.Escaper].
func (v *viewer) Escape() { v.host.Back() }

// Situation implements [host.Analysable].
func (v *viewer) Situation() engine.Situation { return v.game.SituationAt(v.at) }

// Return implements [host.Analysable].
func (v *viewer) Return() {
	again := newViewer(v.host, v.game, v.damage, v.at)
	again.report, again.panel.tab, again.panel.unfolded = v.report, v.panel.tab, v.panel.unfolded
	v.host.Show(again)
}

// SheetsChanged implements [host.SheetWatcher].
func (v *viewer) SheetsChanged(open bool) {
	if open {
		v.playback.setPlaying(false)
	} else {
		v.host.Do(v.keepFocus)
	}
}

// Actions implements [host.Commander].
func (v *viewer) Actions() host.Actions {
	setup := v.game.Setup()
	return host.Actions{
		Pause: v.playback.toggle, Paused: !v.playback.playing,
		Dice:         func() { dicepage.Open(v.host, v.game) },
		Rules:        func() { rulebook.Open(v.host, setup.Rules, setup.RulesName) },
		CopyPosition: func() { v.host.Copy(v.Situation()) },
		SayPawns:     v.survey.Pawns, SayThreats: v.survey.Threats, SaySquare: v.survey.Crowd,
	}
}

// subject is heard by the game's only person, or else by whoever is to play.
func (v *viewer) subject() survey.Subject {
	subject := survey.Subject{Position: *v.position(), Listener: v.position().Owner(), Narrator: v.narratorAt(v.at)}
	if people := slices.Collect(v.people().All()); len(people) == 1 {
		subject.Listener = people[0]
	}
	return subject
}

// HandleKey implements [host.KeyHandler].
func (v *viewer) HandleKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyHome:
		v.playback.seek(0)
	case fyne.KeyEnd:
		v.playback.seek(v.length())
	case fyne.KeyF:
		v.playback.nextSpeed()
	case fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4:
		v.panel.turnTo(allTabs[key.Name[0]-'1'])
		v.host.Rebuild()
		v.host.Kit().FocusFirst(v.panel.content)
		v.keepFocus()
	default:
		return false
	}
	return true
}

func (v *viewer) focus() {
	if !v.host.SheetOpen() {
		v.host.Kit().Focus(v.view.timeline)
	}
}

// keepFocus gives the timeline the focus if nothing has it.
func (v *viewer) keepFocus() {
	if v.host.Screen() == v && v.host.Window.Canvas().Focused() == nil {
		v.focus()
	}
}

// review takes the report one stage further: to a sketch, to the verdicts on the people, and to the rest.
func (v *viewer) review() {
	if v.judged() {
		return
	}
	snapshot, sofar, people := v.game.Snapshot(), v.report, v.people()
	peopleDue := sofar != nil && people&^sofar.Heard != 0
	v.reviewing = job.Start(v.host.Do, job.Task[*review.Report]{
		Work: func(ctx context.Context, progress job.Progress) (*review.Report, error) {
			switch {
			case sofar == nil:
				return review.Sketch(ctx, snapshot)
			case peopleDue:
				return sofar.Hear(ctx, people, progress)
			}
			return sofar.Complete(ctx, progress)
		},
		Advanced: func() { v.panel.meter.Refresh() },
		// A review fails only by being stopped, and then is not heard of.
		Finished: func(report *review.Report, _ error) {
			v.report = report
			v.review()
			v.view.timeline.Refresh()
			v.panel.show()
			v.playback.remark()
			v.keepFocus()
			if peopleDue {
				playersPage{v.panel}.say()
			}
		},
	})
}
