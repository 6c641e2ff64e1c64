// Package chooser asks the player for a path: in the system's own dialog, or
// where there is none in a sheet. Unlike Fyne's dialogs it never touches the file.
package chooser

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/filedialog"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/words"
)

const maxPath = 4096

// Request says what to ask for.
type Request = filedialog.Request

type entry struct {
	name   string
	folder bool
}

type chooser struct {
	*host.Host
	Request
	chosen func(path string)

	// cancelDialog is set while the system's dialog is asking.
	cancelDialog func()

	entries []entry
	typed   string
	remark  string

	modal *kit.Modal
	list  *kit.List
	name  *kit.Entry
}

// Open shows the sheet. Chosen gets the path of a file that exists or, for
// saving, of one that is new or that the player has agreed to replace. Closed,
// if given, is called first, however the asking ends.
func Open(h *host.Host, request Request, chosen func(path string), closed ...func()) {
	c := &chooser{Host: h, Request: request, chosen: chosen, typed: request.SaveAs}
	c.Folder = cmp.Or(c.Folder, home())
	if h.FileDialog != nil {
		c.askSystem()
	} else {
		c.enter(c.Folder)
	}
	c.modal = h.Open(c.build)
	c.modal.OnClosed = func() {
		if c.cancelDialog != nil {
			c.cancelDialog()
		}
		for _, tell := range closed {
			tell()
		}
	}
}

// browse turns from the system's dialog to the sheet.
func (c *chooser) browse(folder string) {
	c.cancelDialog()
	c.cancelDialog = nil
	c.enter(folder)
	c.modal.Rebuild()
	c.Kit().Focus(c.name)
}

func home() string {
	if dir, err := os.UserHomeDir(); err == nil {
		return dir
	}
	dir, _ := filepath.Abs(".")
	return dir
}

func (c *chooser) saving() bool { return c.SaveAs != "" }

func (c *chooser) build(m *kit.Modal) kit.Sheet {
	if c.cancelDialog != nil {
		return c.waitingSheet(m)
	}
	k, w := c.Kit(), c.Words()
	c.list = k.List(k.ControlHeight(), c.row)
	c.list.OnSelected = c.selected
	c.list.OnOpened = func(i int) { c.pick(filepath.Join(c.Folder, c.entries[i].name)) }
	c.list.Reset(len(c.entries), -1)
	c.name = k.Entry(c.typed, w.T("chooser.name"), maxPath, func(text string) { c.typed = text })
	c.name.OnSubmitted = func(string) { c.submit() }

	body := k.Column(8, kit.Grow(c.list))
	if c.remark != "" {
		body.Add(k.Note(c.remark).Colour(k.Theme.Warning).Lines(2))
	}
	verb := w.T("chooser.open")
	if c.saving() {
		verb = w.T("chooser.save")
	}
	return kit.Sheet{
		Title: c.Title, Body: body, OwnScroll: true, Width: 640, Height: 560, Focus: c.name,
		Header: k.Row(8,
			k.IconButton(theme.MoveUpIcon(), w.T("chooser.up"), func() { c.enter(filepath.Dir(c.Folder)) }).Raised(),
			k.IconButton(theme.HomeIcon(), w.T("chooser.home"), func() { c.enter(home()) }).Raised(),
			kit.Grow(k.Column(0, k.Text(narrate.Printable(filepath.Base(c.Folder))).Bold().Lines(1), k.Note(narrate.Printable(c.Folder)).Lines(1)))),
		Buttons: []fyne.CanvasObject{kit.Grow(c.name), k.Button(w.T("common.cancel"), m.Close), k.Primary(verb, c.submit)},
	}
}

func (c *chooser) row(i int) fyne.CanvasObject {
	k := c.Kit()
	icon := k.Icon(theme.DocumentIcon(), theme.ColorNameForeground)
	if c.entries[i].folder {
		icon = k.Icon(theme.FolderIcon(), theme.ColorNamePrimary)
	}
	return k.Pad(10, 0, k.Row(10, icon, kit.Grow(k.Text(narrate.Printable(c.entries[i].name)).Lines(1))))
}

func (c *chooser) selected(i int) {
	if !c.entries[i].folder || !c.saving() {
		c.name.SetText(c.entries[i].name)
	}
}

// enter lists a folder off the UI thread, since a network drive can take its time.
func (c *chooser) enter(folder string) {
	c.Folder = folder
	go func() {
		entries, err := read(folder, c.Extension)
		c.Do(func() {
			if c.Folder != folder {
				return
			}
			c.entries, c.remark = entries, ""
			if err != nil {
				c.remark = narrate.Problem(c.Words().Language, err)
			} else if len(entries) == 0 && !c.saving() {
				c.remark = c.Words().T("chooser.empty", words.Args{"Extension": c.Extension})
			}
			c.modal.Rebuild()
		})
	}()
}

// read returns the folders and then the files of the extension, without hidden ones.
func read(folder, extension string) ([]entry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []entry
	for _, item := range all {
		name := item.Name()
		switch {
		case strings.HasPrefix(name, "."):
		// A junction on Windows is irregular.
		case item.IsDir() || item.Type()&(os.ModeSymlink|os.ModeIrregular) != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name, true})
		case strings.EqualFold(filepath.Ext(name), extension):
			files = append(files, entry{name, false})
		}
	}
	byName := func(a, b entry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// submit takes the typed name, which may also be a whole path, pasted with its quotes.
func (c *chooser) submit() {
	path := strings.Trim(strings.TrimSpace(c.typed), `"`)
	if path == "" {
		c.Kit().Focus(c.name)
		return
	}
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		path = home() + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.Folder, path)
	}
	c.pick(filepath.Clean(path))
}

func (c *chooser) pick(path string) {
	if isFolder(path) {
		if !c.saving() || filepath.Base(filepath.Clean(c.typed)) == filepath.Base(path) {
			c.typed = c.SaveAs
		}
		c.enter(path)
		return
	}
	if !strings.EqualFold(filepath.Ext(path), c.Extension) && (c.saving() || !exists(path)) {
		path += c.Extension
	}
	w, name := c.Words(), words.Args{"Name": narrate.Printable(filepath.Base(path))}
	accept := c.modal.Then(func() { c.chosen(path) })
	switch {
	case c.saving() && exists(path):
		c.Confirm(kit.Question{
			Title: w.T("chooser.replace_title"), Text: w.T("chooser.replace_text", name), Yes: w.T("chooser.replace"), Risky: true,
		}, accept)
	case !isFolder(filepath.Dir(path)):
		c.object(w.T("chooser.no_folder", words.Args{"Name": narrate.Printable(filepath.Dir(path))}))
	case !c.saving() && !exists(path):
		c.object(w.T("chooser.missing", name))
	default:
		accept()
	}
}

func (c *chooser) object(remark string) {
	c.remark = remark
	c.modal.Rebuild()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
