// Package replay is the screen that replays and reviews a record. It reads the
// file once, takes no lock, and never writes to it.
package replay

import (
	"cmp"
	"context"
	"errors"
	"math"
	"path/filepath"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/job"
	"parcheesi/ui/internal/widget/kit"
)

// Open shows the record in a file, or else what is wrong with it. It opens after
// so many steps, such as a decision's, or for 0 at the end.
func Open(h *host.Host, path string, steps int) {
	job.Run(h.Do, func(context.Context) (*game.Game, error) { return h.Library.ReadGame(path) }, func(g *game.Game, err error) {
		if err != nil {
			h.Show(&refusal{host: h, path: path, err: err})
			return
		}
		h.Show(newViewer(h, g, nil, cmp.Or(steps, math.MaxInt)))
	})
}

// refusal is the screen of a record that cannot be read to its end.
type refusal struct {
	host *host.Host
	path string
	err  error
	main *kit.Button
}

func (r *refusal) Build() fyne.CanvasObject {
	k := r.host.Kit()
	w := k.Words
	r.main = k.Primary(w.T("replay.home"), r.host.To(host.Start))
	title, advice := w.T("replay.unreadable"), w.T("replay.untouched")
	if damage, ok := errors.AsType[*game.Damage](r.err); ok && damage.Game != nil {
		title = w.T("replay.damaged")
		r.main = k.Primary(w.T("replay.good_part"), func() { r.host.Show(newViewer(r.host, damage.Game, damage, math.MaxInt)) })
	}
	card := k.Panel(k.Column(12,
		k.Heading(title), k.Note(narrate.Printable(filepath.Base(r.path))).Lines(2),
		k.Banner(narrate.Problem(w.Language, r.err), true), k.Text(advice), k.Row(0, kit.Spring(), r.main),
	))
	return k.Page(w.T("replay.title"), r.host.To(host.Start), k.Centred(520*k.TextScale, 0, card), nil)
}

func (r *refusal) Enter() { r.host.Kit().Focus(r.main) }
func (r *refusal) Leave() {}

// Escape implements [host.Escaper].
func (r *refusal) Escape() { r.host.Go(host.Route{Page: host.Start}) }
