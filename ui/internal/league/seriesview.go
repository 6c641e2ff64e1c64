package league

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// current returns the series being played or just ended, or nil.
func (s *screen) current() *standing {
	if len(s.all) == 0 {
		return nil
	}
	return &s.all[len(s.all)-1]
}

// names returns who sat in some seats of a game.
func (s *screen) names(g *household.Game, set engine.SeatSet) string {
	var names []string
	for seat := range set.All() {
		names = append(names, seats.ContenderName(s.Words(), s.ledger.List, g.Sat[seat]))
	}
	return strings.Join(names, " + ")
}

// headline says how the current series stands.
func (s *screen) headline() string {
	w, st := s.Words(), s.current()
	switch {
	case st == nil:
		return w.T("league.invite.title")
	case st.over:
		return w.N("league.champion", st.champions().Len(), words.Args{"Names": s.names(st.latest, st.champions())})
	case len(st.played) == 0:
		return w.T("league.unplayed")
	case st.sides[1].wins == st.sides[0].wins:
		return w.T("league.level")
	}
	id, lead := "league.leads", st.sides[0]
	if st.Goal == firstTo && lead.wins == st.Length-1 {
		id = "league.match_point"
	}
	return w.N(id, lead.seats.Len(), words.Args{"Names": s.names(st.latest, lead.seats)})
}

func (s *screen) buildSeries() (body, footer fyne.CanvasObject) {
	k, w, st := s.Kit(), s.Words(), s.current()
	if st == nil {
		return s.buildInvitation(), nil
	}
	var trophy fyne.CanvasObject
	if champions := slices.Collect(st.champions().All()); len(champions) > 0 {
		trophy = k.Sprite("laurel "+champions[0].String(), 76, func(px int) *image.RGBA { return art.Laurel(px, k.Theme, champions[0]) })
	}
	heading := k.Column(0, k.TextOfSize(s.headline(), 24).Bold().Lines(2), k.Text(st.title(w)).Colour(k.Theme.Muted))
	column := k.Column(6, k.Row(12, trophy, kit.Grow(heading)))
	for _, side := range st.sides {
		column.Add(s.buildSide(st, side))
	}
	column.Add(s.buildGames(st), s.buildEarlier())

	label := w.T("league.next", words.Args{"Number": len(st.played) + 1})
	if st.latest != nil && st.latest.Winners == 0 {
		label = w.T("league.resume", words.Args{"Number": len(st.played) + 1})
	}
	other := k.Button(w.T("league.new"), s.askForSeries)
	s.main = k.Primary(label, func() { s.playNext(st) })
	if st.over {
		s.main = k.Primary(w.T("league.rematch"), func() {
			s.playNext(&standing{series: series{Goal: st.Goal, Length: st.Length}, latest: st.latest})
		})
	}
	footer = k.Row(12, kit.Grow(k.Note(w.T("league.ties")).Lines(2)), other, s.main.Large().WithIcon(theme.MediaPlayIcon()))
	return k.Centred(820*k.TextScale, 0, column), footer
}

func moodOf(st *standing, side side) cast.Mood {
	switch lead := st.sides[0]; {
	case st.over && side.place == 1:
		return cast.Dancing
	case st.over:
		return cast.Howling
	case side.wins == lead.wins && lead.wins > 0:
		return cast.Gloating
	case side.wins < lead.wins-1:
		return cast.Worried
	}
	return cast.Calm
}

func (s *screen) buildSide(st *standing, side side) fyne.CanvasObject {
	k, w, members := s.Kit(), s.Words(), slices.Collect(side.seats.All())
	shades, plate := k.Theme.Seat(members[0]), k.Plate(k.Theme.Panel, k.Theme.Line)
	if side.place == 1 && side.wins > 0 {
		plate = k.Plate(scene.Mix(k.Theme.Raised, shades.Main, 0.16), shades.Main).Rounded(k.Radius(), k.Px(2))
	}
	row := k.Row(10, k.Sized(26*k.TextScale, 0, k.TextOfSize(strconv.Itoa(side.place), 22).Bold().Centre()))
	for _, seat := range members {
		row.Add(seats.Face(k, s.ledger.List, st.latest.Sat[seat], moodOf(st, side), 50))
	}
	score := w.N("stats.wins", side.wins) + " · " + w.N("league.captures", side.captures)
	row.Add(kit.Grow(k.Column(0,
		k.TextOfSize(s.names(st.latest, side.seats), 19).Bold().Lines(1), k.Row(6, k.Emblems(side.seats, 16), k.Note(score).Lines(1)),
	)))
	slots := side.wins
	if st.Goal == firstTo {
		slots = st.Length
	}
	won := make([]bool, slots)
	for i := range side.wins {
		won[i] = true
	}
	row.Add(crowns(k, won, min(42, 250/float32(st.Length))))
	return kit.Layers(plate, k.Pad(10, 4, row))
}

// crowns has a crown for each true, and an empty place for each false.
func crowns(k *kit.Kit, won []bool, side float32) fyne.CanvasObject {
	row := k.Row(2)
	for _, crowned := range won {
		if crowned {
			row.Add(k.Sprite("crown", side, art.Crown))
			continue
		}
		row.Add(k.Sized(side, side, chart.New(k.Px(side), func(p *scene.Painter) {
			p.Shape(p.Bounds().Inset(p.Size.Width/4), scene.Shape{Stroke: k.Theme.Muted, Width: k.Px(1.5), Radius: scene.Round})
		})))
	}
	return row
}

func (s *screen) buildGames(st *standing) fyne.CanvasObject {
	if len(st.played) == 0 {
		return nil
	}
	k, w := s.Kit(), s.Words()
	var tiles []fyne.CanvasObject
	for i, g := range st.played {
		number, winners := w.T("league.game", words.Args{"Number": i + 1}), s.names(&g, g.Winners)
		content := k.Row(8, k.Emblems(g.Winners, 22), kit.Grow(k.Column(0, k.Note(number).Lines(1), k.Text(winners).Bold().Lines(1))))
		tiles = append(tiles, k.Tile(number+": "+winners, false, k.Pad(10, 5, content), func() { s.Go.Review(g.Path) }))
	}
	for len(tiles) < 4 {
		tiles = append(tiles, kit.Spring())
	}
	return k.Column(6, k.Pad(0, 3, k.Section(w.T("league.games"))), k.Grid(8, 140, tiles...))
}

// earlierShown is how many of the series before this one are listed.
const earlierShown = 8

func (s *screen) buildEarlier() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	var rows []fyne.CanvasObject
	for _, st := range slices.Backward(s.all[:len(s.all)-1]) {
		if st.over && len(rows) < earlierShown {
			about := st.title(w) + " · " + w.Date(st.latest.Created.Local())
			rows = append(rows, k.Row(8, k.Sprite("crown", 24, art.Crown), kit.Grow(k.Text(s.names(st.latest, st.champions())).Bold().Lines(1)), k.Note(about).Lines(1)))
		}
	}
	if rows == nil {
		return nil
	}
	return k.Column(6, k.Pad(0, 3, k.Section(w.T("league.earlier"))), k.Column(4, rows...))
}

func (s *screen) buildInvitation() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	crowd := k.Row(0, kit.Spring())
	for i, animal := range cast.All() {
		if i == len(cast.All())/2 {
			crowd.Add(k.Sprite("crown", 84, art.Crown))
		}
		crowd.Add(k.Portrait(animal, []cast.Mood{cast.Calm, cast.Gloating, cast.Dancing}[i%3], 72))
	}
	crowd.Add(kit.Spring())
	s.main = k.Primary(w.T("league.invite.start"), s.askForSeries).Large().WithIcon(theme.MediaPlayIcon())
	return k.Centred(560*k.TextScale, 0, k.Panel(k.Column(10,
		crowd, k.Title(s.headline()).Centre(), k.Text(w.T("league.invite.text")).Centre(), k.Pad(0, 6, k.Row(0, kit.Spring(), s.main, kit.Spring())),
	)))
}

func (s *screen) askForSeries() {
	wanted := series{Goal: firstTo, Length: 3}
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		goals := k.Columns(10)
		for _, g := range []goal{firstTo, evening} {
			title := series{Goal: g, Length: wanted.Length}.title(w)
			about := k.Column(2, k.TextOfSize(title, 17).Bold(), k.Note(w.T("league.about."+string(g))))
			goals.Add(kit.Grow(k.Tile(title, g == wanted.Goal, k.Pad(14, 12, about), func() {
				wanted.Goal = g
				m.Rebuild()
			})))
		}
		var lengths []int
		for n := shortest; n <= longest; n++ {
			lengths = append(lengths, n)
		}
		body := k.Column(12, goals, k.Field(w.T("league.length."+string(wanted.Goal)), "", kit.Pick(k, lengths, wanted.Length, strconv.Itoa, func(n int) {
			wanted.Length = n
			m.Rebuild()
		})))
		if st := s.current(); st != nil && !st.over {
			body.Add(k.Note(w.T("league.replaces")))
		}
		return kit.Sheet{Title: w.T("league.invite.start"), Width: 600, Body: k.Pad(0, 4, body), Buttons: []fyne.CanvasObject{
			k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("league.choose"), m.Then(func() { s.choosePlayers(wanted) })),
		}}
	})
}
