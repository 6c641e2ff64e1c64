package ui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/chooser"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

// askPath has the player choose a record's file, unless they are doing so already.
func (s *shell) askPath(request chooser.Request, chosen func(path string)) {
	if s.choosing {
		return
	}
	s.choosing, request.Extension, request.Folder = true, game.Extension, s.folder
	chooser.Open(s.Host, request, func(path string) {
		s.folder = filepath.Dir(path)
		chosen(path)
	}, func() { s.choosing = false })
}

func (s *shell) askOpen() {
	s.askPath(chooser.Request{Title: s.Words().T("files.open_title")}, s.Go.Open)
}

func (s *shell) askSaveAs(save func(path string) error) {
	w := s.Words()
	name := s.metadata.Name + " " + w.Date(s.Clock.Now()) + game.Extension
	s.askPath(chooser.Request{Title: w.T("files.save_title"), SaveAs: name}, func(path string) {
		if err := save(path); err != nil {
			s.Tell(w.T("files.not_saved"), s.problem(err))
			return
		}
		s.Notify(w.T("files.saved", words.Args{"Path": narrate.Printable(path)}))
		if p := &s.playing; p.handle != nil && p.screen == s.Screen() {
			p.settled = p.handle.Game.Record()
			s.saved()
		}
	})
}

// dropped opens the first of the files that are dropped on the window.
func (s *shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 {
		return
	}
	path := filepath.FromSlash(files[0].Path())
	s.Kit().AskToClose(func() {
		if strings.EqualFold(filepath.Ext(path), houserules.Extension) {
			s.openRules(path)
		} else {
			s.open(path)
		}
	})
}

// openRules shows New game with the house rules of a file, as --rules does.
func (s *shell) openRules(path string) {
	if _, err := houserules.ReadFile(path); err != nil {
		s.Tell(s.Words().T("files.bad_rules"), narrate.Printable(filepath.Base(path))+"\n"+s.problem(err))
		return
	}
	s.leave(func() {
		s.Settings.Update(func(all *settings.Settings) { all.NewGame.Rules = path })
		s.Go.NewGame()
	})
}
