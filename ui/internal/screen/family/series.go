package family

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/league"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/screen/newgame"
	"parcheesi/ui/internal/screen/table"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// Occasion returns what the table shows of the series that a game belongs to, if any.
func Occasion(h *host.Host, g *game.Game) (table.Occasion, bool) {
	series, found := h.Data().League.Find(g.ID())
	if !found {
		return table.Occasion{}, false
	}
	return table.Occasion{
		Title: func() string { return rulebook.SeriesName(h.Words(), series) },
		Subtitle: func() string {
			return rulebook.Name(h.Words(), g.Setup().Rules, narrate.Printable(g.Setup().RulesName))
		},
		Score: func() string {
			st := series.Standing(h.Data().Ledger)
			var wins []string
			for _, side := range st.Sides {
				wins = append(wins, strconv.Itoa(side.Wins))
			}
			return strings.Join(wins, " – ") + "  ·  " + headline(h, &st)
		},
		Onward: h.To(host.Household), OnwardLabel: func() string { return h.Words().T("league.onward") },
	}, true
}

// current returns the series being played or just ended, or nil.
func (s *screen) current() *league.Standing {
	if len(s.series) == 0 {
		return nil
	}
	return &s.series[len(s.series)-1]
}

// namesIn returns who sits in some seats of a series.
func namesIn(h *host.Host, st *league.Standing, set engine.SeatSet) string {
	var names []string
	for seat := range set.All() {
		names = append(names, seats.ContenderName(h.Words(), h.People(), st.Sat[seat]))
	}
	return strings.Join(names, " + ")
}

// headline says how a series stands.
func headline(h *host.Host, st *league.Standing) string {
	w := h.Words()
	switch {
	case st.Over:
		return w.N("league.champion", st.Champions().Len(), words.Args{"Names": namesIn(h, st, st.Champions())})
	case len(st.Played) == 0:
		return w.T("league.unplayed")
	case st.Sides[1].Wins == st.Sides[0].Wins:
		return w.T("league.level")
	}
	id, lead := "league.leads", st.Sides[0]
	if st.Goal == league.FirstTo && lead.Wins == st.Length-1 {
		id = "league.match_point"
	}
	return w.N(id, lead.Seats.Len(), words.Args{"Names": namesIn(h, st, lead.Seats)})
}

func (s *screen) buildSeries() fyne.CanvasObject {
	k, w, st := s.Kit(), s.Words(), s.current()
	if st == nil {
		return s.buildInvitation()
	}
	column := k.Column(6, k.Column(0, k.TextOfSize(headline(s.Host, st), 20).Bold().Lines(2), k.Note(rulebook.SeriesName(w, st.Series)+" · "+w.T("league.ties"))))
	for _, side := range st.Sides {
		column.Add(kit.Grow(s.buildSide(st, side)))
	}
	column.Add(s.buildEarlier())
	next := k.Primary(newgame.NextInSeries(w, st), func() { newgame.PlaySeries(s.Host, s.seed, *st) }).WithIcon(theme.MediaPlayIcon())
	s.main = next
	other := k.IconButton(theme.ContentAddIcon(), w.T("league.new"), s.askForSeries).Raised()
	return k.Panel(k.Column(8, kit.Grow(k.Scroll(column)), k.Row(6, kit.Grow(next.Large()), other)))
}

func moodOf(st *league.Standing, side league.Side) cast.Mood {
	switch lead := st.Sides[0]; {
	case st.Over && side.Place == 1:
		return cast.Dancing
	case st.Over:
		return cast.Calm
	case side.Wins == lead.Wins && lead.Wins > 0:
		return cast.Gloating
	case side.Wins < lead.Wins-1:
		return cast.Worried
	}
	return cast.Calm
}

func (s *screen) buildSide(st *league.Standing, side league.Side) fyne.CanvasObject {
	k, w, members := s.Kit(), s.Words(), slices.Collect(side.Seats.All())
	shades := k.Theme.Seat(members[0])
	plate := k.Plate(k.Theme.Raised, shades.Main)
	if side.Place == 1 && side.Wins > 0 {
		plate = k.Plate(scene.Mix(k.Theme.Raised, shades.Main, 0.2), shades.Main).Rounded(k.Radius(), k.Px(2.5))
	}
	row := k.Columns(8, k.Sized(20*k.TextScale, 0, kit.Middle(k.TextOfSize(strconv.Itoa(side.Place), 20).Bold().Centre())))
	for _, seat := range members {
		own := k.Theme.Seat(seat)
		row.Add(kit.Grow(kit.Layers(k.Plate(own.Light, own.Main), seats.GrowingFace(k, s.data.People, st.Sat[seat], moodOf(st, side), 44))))
	}
	won := make([]bool, side.Wins)
	if st.Goal == league.FirstTo {
		won = make([]bool, max(st.Length, side.Wins))
	}
	for i := range side.Wins {
		won[i] = true
	}
	score := crowns(k, won, min(28, 110/float32(max(len(won), 1))))
	name, captures := k.TextOfSize(namesIn(s.Host, st, side.Seats), 18).Bold().Lines(1), k.Note(w.N("league.captures", side.Captures)).Lines(1)
	row.Add(kit.Weighted(2.8, k.Column(0, kit.Spring(), name, k.Beside(captures, score), kit.Spring())))
	return kit.Layers(plate, k.Pad(8, 5, row))
}

// earlierShown is how many of the series before this one are listed.
const earlierShown = 4

func (s *screen) buildEarlier() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	var rows []fyne.CanvasObject
	for _, st := range slices.Backward(s.series[:len(s.series)-1]) {
		if st.Over && len(rows) < earlierShown {
			rows = append(rows, k.Row(8, k.Sprite("crown", 22, art.Crown), kit.Grow(k.Text(namesIn(s.Host, &st, st.Champions())).Bold().Lines(1)), k.Note(w.Date(st.Date.Local())).Lines(1)))
		}
	}
	if rows == nil {
		return nil
	}
	return k.Column(4, k.Section(w.T("league.earlier")), k.Column(2, rows...))
}

func (s *screen) buildInvitation() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	crowd, animals := k.Column(0), cast.All()
	for some := range slices.Chunk(animals, len(animals)/2) {
		row := k.Columns(0)
		for i, animal := range some {
			row.Add(kit.Grow(k.Figure(cast.Face{Animal: animal, Mood: []cast.Mood{cast.Calm, cast.Gloating, cast.Dancing}[i%3]}, 44)))
		}
		crowd.Add(kit.Grow(row))
	}
	start := k.Button(w.T("league.invite.start"), s.askForSeries).Large().WithIcon(theme.MediaPlayIcon())
	return k.Panel(k.Column(10,
		k.Centred(72, 0, k.Sprite("crown", 72, art.Crown)), kit.Grow(crowd),
		k.TextOfSize(w.T("league.invite.title"), 20).Bold().Centre(), k.Text(w.T("league.invite.text")).Centre(), start,
	))
}

func (s *screen) askForSeries() {
	wanted := league.Series{Goal: league.FirstTo, Length: 3}
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		goals := k.Columns(10)
		for _, g := range []league.Goal{league.FirstTo, league.Evening} {
			title := rulebook.SeriesName(w, league.Series{Goal: g, Length: wanted.Length})
			about := k.Column(2, k.TextOfSize(title, 17).Bold(), k.Note(w.T("league.about."+string(g))))
			goals.Add(kit.Grow(k.Tile(title, g == wanted.Goal, k.Pad(14, 12, about), func() {
				wanted.Goal = g
				m.Rebuild()
			})))
		}
		var lengths []int
		for n := league.Shortest; n <= league.Longest; n++ {
			lengths = append(lengths, n)
		}
		body := k.Column(12, goals, k.Field(w.T("league.length."+string(wanted.Goal)), "", kit.Pick(k, lengths, wanted.Length, strconv.Itoa, func(n int) {
			wanted.Length = n
			m.Rebuild()
		})))
		if st := s.current(); st != nil && !st.Over {
			body.Add(k.Note(w.T("league.replaces")))
		}
		return kit.Sheet{Title: w.T("league.invite.start"), Width: 600, Body: k.Pad(0, 4, body), Buttons: []fyne.CanvasObject{
			k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("league.choose"), m.Then(func() { newgame.PlaySeries(s.Host, s.seed, league.Standing{Series: wanted}) })),
		}}
	})
}
