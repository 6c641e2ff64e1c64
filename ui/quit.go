package ui

import (
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/widget/kit"
)

// quitter ends the program, once nothing can be lost unasked.
type quitter struct {
	*host.Host
	files *files
	// copied has the paths of unsaved games of which the player has kept a copy since they last asked to quit.
	copied   []string
	question *kit.Modal
}

func (q *quitter) quit() {
	q.copied = nil
	q.Kit().AskToClose(q.check)
}

func (q *quitter) check() {
	job.Run(q.Do, func(context.Context) ([]textfile.Trouble, error) {
		return append(q.Library.Flush(), q.Settings.Flush()...), nil
	},
		func(unsaved []textfile.Trouble, _ error) {
			if q.question != nil {
				q.question.Close()
			}
			unsaved = slices.DeleteFunc(unsaved, func(t textfile.Trouble) bool { return slices.Contains(q.copied, t.Path) })
			if len(unsaved) == 0 {
				q.App.Quit()
				return
			}
			q.question = q.Open(func(m *kit.Modal) kit.Sheet { return q.build(m, unsaved) })
		})
}

func (q *quitter) build(m *kit.Modal, unsaved []textfile.Trouble) kit.Sheet {
	k, w := q.Kit(), q.Words()
	body := k.Column(8, k.Text(w.T("files.unsaved_text")))
	for _, trouble := range unsaved {
		row := k.Row(8, kit.Grow(k.Column(0, k.Text(narrate.Printable(filepath.Base(trouble.Path))).Bold(), k.Note(q.Problem(trouble.Cause)))))
		if filepath.Ext(trouble.Path) == game.Extension {
			row.Add(k.Button(w.T("menu.save_as"), func() { q.saveAs(trouble.Path) }))
		}
		body.Add(row)
	}
	stay := k.Primary(w.T("files.unsaved_stay"), m.Close)
	return kit.Sheet{
		Title: w.T("files.unsaved_title"), Width: 600, Body: body, Focus: stay,
		Buttons: []fyne.CanvasObject{k.Button(w.T("files.unsaved_quit"), q.App.Quit), kit.Spring(), k.Button(w.T("files.unsaved_again"), q.check), stay},
	}
}

func (q *quitter) saveAs(path string) {
	job.Run(q.Do, func(context.Context) (*game.Game, error) { return q.Library.ReadGame(path) }, func(g *game.Game, err error) {
		if q.Done(err) {
			q.files.askSaveAs(g, func() {
				q.copied = append(q.copied, path)
				q.check()
			})
		}
	})
}
