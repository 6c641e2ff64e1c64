package ui

import (
	"bytes"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

// departure is a way off the table.
type departure struct {
	// anyway is the id of the button that goes ahead at the cost of the unsaved moves.
	anyway  string
	proceed func()
	// stay may be nil.
	stay func()
}

// leave does something that takes the game off the table, once no move can be lost unasked.
func (s *shell) leave(proceed func()) {
	s.depart(departure{anyway: "files.unsaved_leave", proceed: proceed})
}

// leaving is [shell.leave] as a route.
func (s *shell) leaving(proceed func()) func() { return func() { s.leave(proceed) } }

// quit ends the program at the player's wish.
func (s *shell) quit() {
	s.rememberWindow()
	s.Kit().AskToClose(func() { s.depart(departure{anyway: "files.unsaved_quit", proceed: s.App.Quit}) })
}

func (s *shell) depart(d departure) {
	if s.playing.question != nil {
		s.playing.question.Close()
	}
	if trouble := s.unsaved(); trouble != nil {
		s.askUnsaved(d, trouble)
	} else {
		d.proceed()
	}
}

// unsaved returns why the game at the table cannot be saved, if leaving it now would lose anything.
func (s *shell) unsaved() error {
	p := &s.playing
	if p.handle == nil || p.screen != s.Screen() || len(p.handle.Game.History()) == 0 {
		return nil
	}
	p.handle.Save()
	if err := p.handle.Flush(); err != nil && !bytes.Equal(p.settled, p.handle.Game.Record()) {
		return err
	}
	return nil
}

// askUnsaved goes ahead by itself if saving starts to work while it asks.
func (s *shell) askUnsaved(d departure, trouble error) {
	p, going := &s.playing, false
	p.proceed = func() {
		going, p.settled = true, p.handle.Game.Record()
		p.question.Close()
		s.Dismiss(diskTopic)
		d.proceed()
	}
	p.question = s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		saveAs := k.Primary(w.T("menu.save_as"), func() { s.askSaveAs(p.handle.SaveAs) })
		return kit.Sheet{
			Title: w.T("files.unsaved_title"), Width: 560,
			Body:    k.Text(w.T("files.unsaved_text", words.Args{"Cause": s.problem(trouble)})),
			Buttons: []fyne.CanvasObject{k.Button(w.T(d.anyway), p.proceed), kit.Spring(), k.Button(w.T("files.unsaved_stay"), m.Close), saveAs},
		}
	})
	p.question.OnClosed = func() {
		if p.question, p.proceed = nil, nil; !going && d.stay != nil {
			d.stay()
		}
	}
}

// saved is told when the game at the table is safe again, in its own file or in a copy.
func (s *shell) saved() {
	if s.playing.proceed != nil && s.unsaved() == nil {
		s.playing.proceed()
	}
}
