// Package ruleedit is the editor in which a family writes down its own rules.
package ruleedit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/chooser"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

type editor struct {
	*host.Host
	kept  houserules.Collection
	draft houserules.HouseRules
	// safe is the last draft that exists elsewhere too: as it was opened, imported or exported.
	safe houserules.HouseRules
	// original is the name under which the draft is kept already, or empty.
	original string
	// remark stands under the name: what is wrong with it, what else a change changed, or where an export went.
	remark string
	// topic indexes the topic whose switches are showing.
	topic int
	done  func(name string)

	modal *kit.Modal
	name  *kit.Entry
}

// Open shows the editor on a preset's rules or on kept ones. Done gets the name
// under which the result was kept, or "" if the rules were deleted.
func Open(h *host.Host, start houserules.HouseRules, done func(name string)) {
	e := &editor{Host: h, kept: houserules.At(h.DataDir), draft: start, safe: start, done: done}
	if _, found := e.kept.Find(start.Name); found {
		e.original = start.Name
	}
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
		if e.draft.Name = name; e.remark != "" {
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
	if e.original != "" {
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
		e.Tell(e.Words().T("rules.editor.failed"), narrate.Problem(e.Words().Language, err))
	}
	return err != nil
}

func (e *editor) askKeep() {
	if !e.named() {
		return
	}
	keep := func() {
		if !e.failed(e.kept.Keep(e.draft)) {
			e.modal.Close()
			e.done(e.draft.Name)
		}
	}
	other, taken := e.kept.Find(e.draft.Name)
	if !taken || other.Name == e.original || other.Rules == e.draft.Rules {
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
		Title: w.T("rules.editor.delete_title"), Text: w.T("rules.editor.delete_text", words.Args{"Name": e.original}),
		Yes: w.T("common.delete"), Risky: true,
	}, func() {
		if !e.failed(e.kept.Delete(e.original)) {
			e.modal.Close()
			e.done("")
		}
	})
}

func (e *editor) askImport() {
	request := chooser.Request{Title: e.Words().T("rules.editor.import_title"), Extension: houserules.Extension}
	chooser.Open(e.Host, request, func(path string) {
		imported, err := houserules.ReadFile(path)
		if e.failed(err) {
			return
		}
		adopt := func() {
			e.draft, e.safe, e.original = imported, imported, ""
			e.change(imported.Rules)
		}
		if e.edited() {
			e.Confirm(e.Kit().DiscardQuestion(), adopt)
		} else {
			adopt()
		}
	})
}

func (e *editor) askExport() {
	if !e.named() {
		return
	}
	request := chooser.Request{
		Title: e.Words().T("rules.editor.export_title"), Extension: houserules.Extension, SaveAs: e.draft.FileName(),
	}
	chooser.Open(e.Host, request, func(path string) {
		if !e.failed(e.draft.WriteFile(path)) {
			e.safe = e.draft
			e.remark = e.Words().T("rules.editor.exported", words.Args{"Path": path})
			e.modal.Rebuild()
		}
	})
}
