package seats

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Picker is a sheet on which one of the household is picked, or added by typing a name.
type Picker struct {
	Title  string
	Chosen household.ID
	// Remark, if set, gives a few words under a name, or none. With Strict a player who has any cannot be picked.
	Remark func(household.Player) string
	Strict bool
	// Except, if set, has the sheet offer only the other players of the list: no guest, and nobody new.
	Except household.ID
	// Picked is called once the sheet has closed.
	Picked func(household.Player)
}

// mostOffered bounds the sheet. Typing finds the others.
const mostOffered = 24

type picking struct {
	Picker
	host  *host.Host
	modal *kit.Modal
	typed string
	tiles *kit.Live
}

// Open shows the sheet.
func (p Picker) Open(h *host.Host) {
	s := &picking{Picker: p, host: h}
	s.modal = h.Open(s.build)
	s.modal.OnClosed = h.Watch(func(old, now *library.Snapshot) {
		if len(old.People.Players) != len(now.People.Players) {
			s.tiles.Rebuild()
		}
	})
}

func (s *picking) build(*kit.Modal) kit.Sheet {
	k, w := s.host.Kit(), s.host.Words()
	s.tiles = k.Live(s.buildTiles)
	entry := k.Entry(s.typed, w.T("players.type"), game.MaxName, func(text string) {
		s.typed = text
		s.tiles.Rebuild()
	})
	entry.OnSubmitted = func(string) { s.submit() }
	return kit.Sheet{
		Title: s.Title, Width: 620, Height: 380, Focus: entry,
		Header: k.Sized(0, k.ControlHeight()/k.Zoom, entry), Body: k.Pad(0, 5, s.tiles),
	}
}

func (s *picking) remark(player household.Player) string {
	if s.Remark == nil {
		return ""
	}
	return s.Remark(player)
}

func (s *picking) buildTiles() fyne.CanvasObject {
	k, w, list := s.host.Kit(), s.host.Words(), s.host.People()
	offered, typed := list.Search(s.typed), strings.TrimSpace(s.typed)
	offered = slices.DeleteFunc(offered, func(p household.Player) bool { return p.ID == s.Except })
	more := len(offered) - mostOffered
	offered = offered[:min(len(offered), mostOffered)]
	meant, found := s.meant()
	var tiles []fyne.CanvasObject
	if typed == "" && s.Except == "" {
		offered = append(offered, household.Player{ID: household.Guest})
	}
	for _, player := range offered {
		name, remark := PersonName(w, player), s.remark(player)
		refused := s.Strict && remark != ""
		if player.ID == household.Guest && remark == "" {
			remark = w.T("players.guest_hint")
		}
		tile := k.Tile(name, player.ID == s.Chosen && typed == "" || found && player.ID == meant.ID, face(k, Avatar(k, player, 40), name, remark), func() { s.pick(player) })
		tile.SetEnabled(!refused)
		tiles = append(tiles, tile)
	}
	if s.Except == "" && list.CheckName("", typed) == nil {
		plus := sign(k, theme.ContentAddIcon(), 40)
		name := PersonName(w, household.Player{Name: typed})
		tiles = append(tiles, k.Tile(w.T("players.add"), !found, face(k, plus, name, w.T("players.add")), s.add))
	}
	for len(tiles) < 3 { // so that a lone tile keeps a tile's width
		tiles = append(tiles, kit.Spring())
	}
	body := k.Column(10, k.Grid(8, 170, tiles...))
	if more > 0 {
		body.Add(k.Note(w.T("players.more", words.Args{"Count": more})))
	}
	return body
}

func face(k *kit.Kit, picture fyne.CanvasObject, name, remark string) fyne.CanvasObject {
	text := k.Column(0, k.TextOfSize(name, 16).Bold().Lines(1))
	if remark != "" {
		text.Add(k.Note(remark).Lines(2))
	}
	return k.Pad(10, 9, k.Row(10, picture, kit.Grow(text)))
}

// meant returns the player who can be picked and has the typed name, or else the only one whose name begins so.
func (s *picking) meant() (player household.Player, found bool) {
	player, found = s.host.People().Meant(s.typed)
	return player, found && player.ID != household.Guest && player.ID != s.Except && (!s.Strict || s.remark(player) == "")
}

// submit picks whoever is meant, and otherwise adds the typed name.
func (s *picking) submit() {
	player, found := s.meant()
	switch err := s.host.People().CheckName("", s.typed); {
	case errors.Is(err, household.ErrNoName):
		s.modal.Close()
	case found:
		s.pick(player)
	case s.Except == "" && !errors.Is(err, household.ErrTaken):
		s.add()
	}
}

func (s *picking) add() {
	if player, err := Add(s.host, s.typed, household.Favourites{Face: freeFace(s.host.People())}); Done(s.host, err) {
		s.pick(player)
	}
}

func (s *picking) pick(player household.Player) {
	s.modal.Close()
	s.Picked(player)
}
