package ui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/chooser"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// files opens and saves games and rules at the player's wish.
type files struct {
	*host.Host
	// appName begins the name that Save as suggests.
	appName string
	// folder is where a game was last opened or saved by hand.
	folder string
	// asking is the sheet that last asked for a path.
	asking  *kit.Modal
	opening *job.Job
}

// askPath has the player choose a record's file, unless they are doing so already.
func (f *files) askPath(request chooser.Request, chosen func(path string)) {
	if f.asking != nil && f.Kit().Front() == f.asking {
		return
	}
	request.Extension, request.Folder = game.Extension, f.folder
	f.asking = chooser.Open(f.Host, request, func(path string) {
		f.folder = filepath.Dir(path)
		chosen(path)
	})
}

func (f *files) askOpen() { f.askPath(chooser.Request{Title: f.Words().T("files.open_title")}, f.open) }

// askSaveAs calls saved once there is a copy of the game as it is now.
func (f *files) askSaveAs(g *game.Game, saved func()) {
	w, g := f.Words(), g.Snapshot()
	name := f.appName + " " + w.Date(f.Clock.Now()) + game.Extension
	f.askPath(chooser.Request{Title: w.T("files.save_title"), SaveAs: name}, func(path string) {
		job.Try(f.Do, func(context.Context) error { return f.Library.SaveAs(g, path) }, func(err error) {
			if err != nil {
				f.Tell(w.T("files.not_saved"), f.Problem(err))
				return
			}
			f.Notify(w.T("files.saved", words.Args{"Path": narrate.Printable(path)}))
			saved()
		})
	})
}

func (f *files) open(path string) {
	if !f.opening.Running() {
		f.opening = job.Run(f.Do, func(context.Context) (*library.GameFile, error) { return f.Library.OpenGame(path) },
			func(file *library.GameFile, err error) { f.opened(path, file, err) })
	}
}

func (f *files) opened(path string, file *library.GameFile, err error) {
	atTable := f.ScreenActions().File
	switch {
	case err != nil:
		f.refuse(path, err)
	case !file.ReadOnly || atTable == nil || atTable.ReadOnly || atTable.Path() != file.Path():
		f.Go(host.Route{Page: host.Play, File: file})
	case file.Game.LeadsTo(atTable.Game):
		f.Kit().CloseSheets()
	default:
		// A copy from elsewhere has the game at the table at a later point.
		f.Go(host.Route{Page: host.Start})
		f.open(path)
	}
}

func (f *files) refuse(path string, err error) {
	w, text := f.Words(), narrate.Printable(filepath.Base(path))+"\n"+f.Problem(err)
	if damage, ok := errors.AsType[*game.Damage](err); ok && damage.Game != nil {
		question := kit.Question{Title: w.T("files.damaged"), Text: text + "\n\n" + w.T("files.salvage"), Yes: w.T("files.salvage_yes")}
		f.Confirm(question, func() { f.Begin(damage.Game) })
		return
	}
	f.Tell(w.T("files.not_opened"), text)
}

// dropped opens the first of the files that are dropped on the window.
func (f *files) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 {
		return
	}
	path := filepath.FromSlash(files[0].Path())
	f.Kit().AskToClose(func() {
		if strings.EqualFold(filepath.Ext(path), houserules.Extension) {
			f.openRules(path)
		} else {
			f.open(path)
		}
	})
}

// openRules shows New game with the house rules of a file, as --rules does.
func (f *files) openRules(path string) {
	job.Run(f.Do, func(context.Context) (houserules.Choice, error) { return f.Library.OpenRules(path) }, func(_ houserules.Choice, err error) {
		if err != nil {
			f.Tell(f.Words().T("files.bad_rules"), narrate.Printable(filepath.Base(path))+"\n"+f.Problem(err))
			return
		}
		f.Go(host.Route{Page: host.Start}) // New game, if it is showing, remembers its choices as it is left
		f.Settings.Update(func(all *settings.Settings) { all.NewGame.Rules = path })
		f.Go(host.Route{Page: host.NewGame})
	})
}
