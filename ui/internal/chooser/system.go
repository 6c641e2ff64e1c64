package chooser

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/kit"
)

// askSystem shows the system's dialog. The sheet meanwhile holds the game still.
func (c *chooser) askSystem() {
	ctx, cancel := context.WithCancel(context.Background())
	c.cancelDialog = cancel
	dialog, request := c.FileDialog, c.Request
	go func() {
		path, err := dialog(ctx, request)
		c.Do(func() {
			if ctx.Err() == nil {
				c.systemAnswered(path, err)
			}
		})
	}()
}

func (c *chooser) systemAnswered(path string, err error) {
	switch {
	case err != nil:
		c.browse(c.Folder)
	case path == "":
		c.modal.Close()
	case !c.saving() || strings.EqualFold(filepath.Ext(path), c.Extension):
		c.modal.Close()
		c.chosen(path)
	default:
		// The system has asked about replacing the name as it was typed, not the one with its extension.
		c.typed = filepath.Base(path)
		c.browse(filepath.Dir(path))
		c.pick(path)
	}
}

func (c *chooser) waitingSheet(m *kit.Modal) kit.Sheet {
	k, w := c.Kit(), c.Words()
	return kit.Sheet{Title: c.Title, Body: k.Text(w.T("chooser.waiting")), Buttons: []fyne.CanvasObject{k.Button(w.T("common.cancel"), m.Close)}}
}
