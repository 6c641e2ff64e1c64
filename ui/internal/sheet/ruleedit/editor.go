// Package ruleedit is the editor in which a family writes down its own rules.
package ruleedit

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/houserules"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/sheet/chooser"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

type editor struct {
	*host.Host
	draft houserules.HouseRules
	// safe is the last draft that exists elsewhere too: as it was opened, imported or exported.
	safe houserules.HouseRules
	// original is the kept rules that the draft began as. Its Path is empty for any other.
	original houserules.Choice
	// remark stands under the name: what is wrong with it, what else a change changed, or where an export went.
	remark string
	// topic indexes the topic whose switches are showing.
	topic int
	done  func(key string)

	modal *kit.Modal
	name  *kit.Entry
}

// Open shows the editor on a preset's rules or on kept ones. Done gets the key
// of the rules that were kept, or "" if they were deleted.
func Open(h *host.Host, start houserules.Choice, done func(key string)) {
	e := &editor{Host: h, original: start, draft: start.HouseRules, safe: start.HouseRules, done: done}
	e.modal = h.Open(e.build)
	e.modal.Edited = e.edited
}

// edited reports whether the draft holds work. Merely looking at another preset is none.
func (e *editor) edited() bool {
	return e.draft != e.safe && (e.draft.Name != "" || len(e.draft.Rules.Changes()) > 0)
}

func (e *editor) build(m *kit.Modal) kit.Sheet {
	k, w := e.Kit(), e.Words()
	e.name = k.Entry(e.draft.Name, w.T("rules.editor.name"), houserules.MaxName, func(name string) {
		e.draft.Name = name
		if e.remark != "" {
			e.remark = ""
			m.Rebuild()
		}
	})
	base := kit.Pick(k, engine.AllPresets(), e.draft.Rules.Base,
		func(preset engine.Preset) string { return w.Preset(preset.String()) }, e.startFrom)
	header := k.Column(4, k.Beside(k.Sized(200, 0, e.name), k.Row(10, k.Note(w.T("rules.editor.base")).Lines(1), base)))
	if e.remark != "" {
		header.Add(k.Note(e.remark).Colour(k.Theme.Warning).Lines(3))
	}
	buttons := []fyne.CanvasObject{
		k.Button(w.T("rules.editor.import"), e.askImport).WithIcon(theme.FolderOpenIcon()),
		k.Button(w.T("rules.editor.export"), e.askExport).WithIcon(theme.UploadIcon()),
	}
	if e.original.Path != "" {
		buttons = append(buttons, k.IconButton(theme.DeleteIcon(), w.T("common.delete"), e.askDelete).Raised())
	}
	return kit.Sheet{
		Title: w.T("rules.editor.title"), Header: header, Body: e.topics(), OwnScroll: true, Width: 940, Height: 640, Focus: e.name,
		Buttons: append(buttons, kit.Spring(), k.Button(w.T("common.cancel"), m.Dismiss), k.Primary(w.T("rules.editor.keep"), e.askKeep)),
	}
}

func (e *editor) change(rules engine.Rules) {
	e.draft.Rules, e.remark = rules, ""
	e.modal.Rebuild()
}

func (e *editor) startFrom(preset engine.Preset) {
	if len(e.draft.Rules.Changes()) == 0 {
		e.change(preset.Rules())
		return
	}
	w := e.Words()
	e.modal.Rebuild() // the choice shows the old preset until the player agrees
	e.Confirm(kit.Question{
		Title: w.T("rules.editor.reset_title", words.Args{"Name": w.Preset(preset.String())}),
		Text:  w.T("rules.editor.reset_text"), Yes: w.T("rules.editor.reset"), Risky: true,
	}, func() { e.change(preset.Rules()) })
}

// named reports whether the draft has a usable name, and otherwise asks for one.
func (e *editor) named() bool {
	e.draft.Name = strings.TrimSpace(e.draft.Name)
	if houserules.CheckName(e.draft.Name) != nil {
		e.remark = e.Words().T("rules.editor.unnamed")
	} else if _, err := engine.ParseRules(e.draft.Name); err == nil {
		// On the command line and in the settings, the preset would hide it.
		e.remark = e.Words().T("rules.editor.reserved")
	} else {
		return true
	}
	e.modal.Rebuild()
	e.Kit().Focus(e.name)
	return false
}

func (e *editor) failed(err error) bool {
	if err != nil {
		e.Tell(e.Words().T("rules.editor.failed"), e.Problem(err))
	}
	return err != nil
}

func (e *editor) askKeep() {
	if !e.named() {
		return
	}
	other, taken := e.Data().Rules.Find(e.draft.Name)
	if e.original.Path != "" && textfile.Fold(e.original.Name) == textfile.Fold(e.draft.Name) {
		other = e.original
	}
	keep := func() {
		draft := e.draft
		job.Run(e.Do, func(context.Context) (string, error) { return e.Library.KeepRules(draft, other.Path) }, e.finish)
	}
	if !taken || other == e.original || other.Rules == e.draft.Rules {
		keep()
		return
	}
	w := e.Words()
	e.Confirm(kit.Question{
		Title: w.T("rules.editor.replace_title"), Text: w.T("rules.editor.replace_text", words.Args{"Name": other.Name}),
		Yes: w.T("chooser.replace"), Risky: true,
	}, keep)
}

func (e *editor) askDelete() {
	w := e.Words()
	e.Confirm(kit.Question{
		Title: w.T("rules.editor.delete_title"), Text: w.T("rules.editor.delete_text", words.Args{"Name": e.original.Label()}),
		Yes: w.T("common.delete"), Risky: true,
	}, func() {
		deleted := e.original
		job.Try(e.Do, func(context.Context) error { return e.Library.DeleteRules(deleted) }, func(err error) { e.finish("", err) })
	})
}

func (e *editor) finish(key string, err error) {
	if !e.failed(err) {
		e.modal.Close()
		e.done(key)
	}
}

func (e *editor) askImport() {
	request := chooser.Request{Title: e.Words().T("rules.editor.import_title"), Extension: houserules.Extension}
	chooser.Open(e.Host, request, func(path string) {
		job.Run(e.Do, func(context.Context) (houserules.HouseRules, error) { return houserules.ReadFile(path) }, e.imported)
	})
}

func (e *editor) imported(rules houserules.HouseRules, err error) {
	adopt := func() {
		e.draft, e.safe, e.original = rules, rules, houserules.Choice{}
		e.change(rules.Rules)
	}
	switch {
	case e.failed(err):
	case e.edited():
		e.Confirm(e.Kit().DiscardQuestion(), adopt)
	default:
		adopt()
	}
}

func (e *editor) askExport() {
	if !e.named() {
		return
	}
	request := chooser.Request{
		Title: e.Words().T("rules.editor.export_title"), Extension: houserules.Extension, SaveAs: e.draft.FileName(),
	}
	chooser.Open(e.Host, request, func(path string) {
		draft := e.draft
		job.Try(e.Do, func(context.Context) error { return draft.WriteFile(path) }, func(err error) {
			if !e.failed(err) {
				e.safe = draft
				e.remark = e.Words().T("rules.editor.exported", words.Args{"Path": path})
				e.modal.Rebuild()
			}
		})
	})
}
