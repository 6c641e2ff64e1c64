// Package chooser asks the player for a path: in the system's own dialog, or
// where there is none in a field. It never touches the file.
package chooser

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/system/filedialog"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

const maxPath = 4096

// Request says what to ask for.
type Request = filedialog.Request

type chooser struct {
	*host.Host
	Request
	chosen func(path string)
	// asking is running while a typed path is being looked at.
	asking *job.Job
	// typing is set once the sheet has the field.
	typing        bool
	typed, remark string
	modal         *kit.Modal
}

// Open asks. Chosen gets the path of a file that exists or, for saving, of one
// that is new or that the player has agreed to replace. Meanwhile a sheet holds the game still.
func Open(h *host.Host, request Request, chosen func(path string)) *kit.Modal {
	home, _ := os.UserHomeDir()
	request.Folder = cmp.Or(request.Folder, home, h.DataDir)
	c := &chooser{Host: h, Request: request, chosen: chosen, typing: h.FileDialog == nil}
	c.typed = request.Folder + string(filepath.Separator) + request.SaveAs
	c.modal = h.Open(c.build)
	if !c.typing {
		c.askSystem()
	}
	return c.modal
}

func (c *chooser) saving() bool { return c.SaveAs != "" }

// askSystem closes the system's dialog with the sheet, where that can be done. If it stays, its answer still counts.
func (c *chooser) askSystem() {
	ctx, cancel := context.WithCancel(context.Background())
	dialog, request := c.FileDialog, c.Request
	c.modal.OnClosed = cancel
	job.Run(c.Do, func(context.Context) (string, error) { return dialog(ctx, request) }, func(path string, err error) {
		switch {
		case err != nil && ctx.Err() == nil:
			c.typing = true
			c.object("")
		case path == "":
			c.modal.Close()
		case c.saving() && !c.hasExtension(path):
			// The system has asked about replacing the name as it was typed, not the one with its extension.
			c.look(path)
		default:
			c.accept(path)
		}
	})
}

func (c *chooser) hasExtension(path string) bool {
	return strings.EqualFold(filepath.Ext(path), c.Extension)
}

func (c *chooser) build(m *kit.Modal) kit.Sheet {
	k, w := c.Kit(), c.Words()
	cancel := k.Button(w.T("common.cancel"), m.Close)
	if !c.typing {
		return kit.Sheet{Title: c.Title, Body: k.Text(w.T("chooser.waiting")), Buttons: []fyne.CanvasObject{cancel}}
	}
	field := k.Entry(c.typed, w.T("chooser.name"), maxPath, func(text string) { c.typed = text })
	field.OnSubmitted = func(string) { c.submit() }
	field.CursorColumn = utf8.RuneCountInString(c.typed)
	verb, note := w.T("chooser.open"), w.T("chooser.type_or_drop")
	if c.saving() {
		verb, note = w.T("chooser.save"), w.T("chooser.type")
	}
	body := k.Column(8, k.Text(note), k.Sized(0, k.ControlHeight()/k.Zoom, field), k.Note(c.remark).Colour(k.Theme.Warning))
	return kit.Sheet{Title: c.Title, Body: body, Width: 640, Focus: field, Buttons: []fyne.CanvasObject{cancel, k.Primary(verb, c.submit)}}
}

// submit takes a name or a whole path, which may have been pasted with its quotes.
func (c *chooser) submit() {
	path := strings.Trim(strings.TrimSpace(c.typed), `"`)
	if rest, inHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); inHome {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.Folder, path)
	}
	c.look(filepath.Clean(path))
}

// finding is what the disk has at a path.
type finding struct {
	path                       string
	isFolder, exists, inFolder bool
}

// look asks the disk in the background, since a network drive can take its time.
func (c *chooser) look(path string) {
	isFolder := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	c.asking.Stop()
	c.asking = job.Run(c.Do, func(context.Context) (finding, error) {
		if !isFolder(path) && !c.hasExtension(path) && (c.saving() || !textfile.Exists(path)) {
			path += c.Extension
		}
		return finding{path, isFolder(path), textfile.Exists(path), isFolder(filepath.Dir(path))}, nil
	}, func(found finding, _ error) { c.judge(found) })
}

func (c *chooser) judge(found finding) {
	w, name := c.Words(), words.Args{"Name": narrate.Printable(filepath.Base(found.path))}
	switch {
	case found.isFolder:
		c.object(w.T("chooser.is_folder", name))
	case !found.inFolder:
		c.object(w.T("chooser.no_folder", words.Args{"Name": narrate.Printable(filepath.Dir(found.path))}))
	case !c.saving() && !found.exists:
		c.object(w.T("chooser.missing", name))
	case c.saving() && found.exists:
		c.typing, c.typed = true, found.path
		c.object("")
		c.Confirm(kit.Question{
			Title: w.T("chooser.replace_title"), Text: w.T("chooser.replace_text", name), Yes: w.T("chooser.replace"), Risky: true,
		}, func() { c.accept(found.path) })
	default:
		c.accept(found.path)
	}
}

func (c *chooser) accept(path string) {
	c.modal.Close()
	c.chosen(path)
}

func (c *chooser) object(remark string) {
	c.remark = remark
	c.modal.Rebuild()
}
