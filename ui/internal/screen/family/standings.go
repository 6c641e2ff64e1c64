package family

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine/household"
	"parcheesi/engine/league"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// mostCards bounds the standings. The others are found by name, where a player is picked.
const mostCards = 24

// careers returns everyone in the order of their places, with those who have not played after the others, and any guests last.
func (s *screen) careers() (all []*household.Career) {
	ledger := s.data.Ledger
	for _, career := range ledger.Careers {
		if player, _ := s.data.People.Get(career.Person); player.ID == career.Person && player.ID != household.Guest {
			all = append(all, career)
		}
	}
	for _, player := range s.data.People.Players {
		if career := ledger.Career(player.ID); !slices.Contains(all, career) {
			all = append(all, career)
		}
	}
	all = all[:min(len(all), mostCards)]
	if slices.ContainsFunc(ledger.Games, func(g household.Game) bool { return g.Guests != 0 }) {
		all = append(all, ledger.Career(household.Guest))
	}
	return all
}

func (s *screen) buildStandings() fyne.CanvasObject {
	k, w, careers := s.Kit(), s.Words(), s.careers()
	if len(careers) == 0 {
		add := k.Primary(w.T("players.add"), s.add)
		s.main = add
		return k.Panel(k.Column(8,
			kit.Grow(k.Figure(cast.Face{Animal: cast.Penguin, Mood: cast.Dancing}, 72)), k.Title(w.T("players.welcome.title")).Centre(),
			k.Text(w.T("players.welcome.text")).Centre(), k.Row(0, kit.Spring(), add, kit.Spring()),
		))
	}
	const mostInARow = 4
	rows, perRow := k.Column(8), min(len(careers), mostInARow)
	if len(careers) == 5 || len(careers) == 6 {
		perRow = 3
	}
	for some := range slices.Chunk(careers, perRow) {
		row := k.Columns(8)
		for _, career := range some {
			row.Add(kit.Grow(s.buildCard(career)))
		}
		for range perRow - len(some) {
			row.Add(kit.Spring())
		}
		rows.Add(kit.Grow(row))
	}
	return rows
}

// buildCard leads to a person's page.
func (s *screen) buildCard(career *household.Career) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	player, _ := s.data.People.Get(career.Person)
	name, mood, place := seats.PersonName(w, player), cast.Calm, ""
	if career.Place > 0 {
		place = strconv.Itoa(career.Place)
	}
	rank := fyne.CanvasObject(k.Sized(0, 34*k.TextScale, kit.Middle(k.TextOfSize(place, 22).Bold().Centre().Colour(k.Theme.Muted))))
	if career.Place == 1 && career.Wins > 0 {
		mood, rank = cast.Dancing, k.Row(0, kit.Spring(), k.Sprite("crown", 34*k.TextScale, art.Crown), kit.Spring())
	}
	wins, games := w.N("family.wins", career.Wins), playedOf(w, career)
	content := k.Column(2,
		rank, kit.Grow(seats.Figure(k, player, mood, 56)),
		k.TextOfSize(name, 18).Bold().Centre().Lines(1), k.TextOfSize(wins, 16).Bold().Centre().Colour(k.Theme.Accent).Lines(1), k.Note(games).Centre().Lines(2),
		k.Sized(0, 20, k.Row(0, kit.Spring(), crowns(k, career.Form, 18), kit.Spring())),
	)
	tile := k.Tile(strings.TrimSpace(place+" "+name)+", "+wins+", "+games, false, k.Pad(6, 8, content), func() { s.openPerson(player.ID) })
	if s.main == nil {
		s.main = tile
	}
	return tile
}

// playedOf says how many games a person's wins are out of, and how many more were left.
func playedOf(w words.Words, career *household.Career) string {
	if career.Unfinished == 0 {
		return w.N("family.of_games", career.Games)
	}
	return w.N("family.of_games", career.Games) + " · " + w.N("family.unfinished", career.Unfinished)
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

// buildShelf has every medal, with the faces of those who hold it.
func (s *screen) buildShelf() fyne.CanvasObject {
	const mostFaces = 3
	k, w, shelf := s.Kit(), s.Words(), s.Kit().Grid(6, 78)
	for _, honour := range s.honours {
		title, faces, names := w.T("league.honour."+honour.ID+".title"), k.Row(0, kit.Spring()), []string{}
		for i, holder := range honour.Holders {
			player, _ := s.data.People.Get(holder.Person)
			names = append(names, seats.PersonName(w, player))
			if i < mostFaces {
				faces.Add(seats.Avatar(k, player, 24))
			}
		}
		faces.Add(kit.Spring())
		holders := cmp.Or(strings.Join(names, ", "), w.T("league.open"))
		medal := k.Medal(honour.Medal, 46)
		if len(honour.Holders) == 0 {
			veil := scene.Faded(k.Theme.Panel, 0.65)
			medal = k.Centred(46, 46, kit.Layers(medal, k.Plate(veil, veil)))
		}
		content := k.Column(1, medal, k.Sized(0, 24, faces), k.TextOfSize(title, 11).Centre().Lines(2))
		shelf.Add(k.Tile(title+": "+holders, false, k.Pad(3, 5, content), func() { s.openHonour(honour, holders) }))
	}
	return shelf
}

// openHonour says what a medal takes, and leads to the game in which it was earned.
func (s *screen) openHonour(honour league.Honour, holders string) {
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w, id := s.Kit(), s.Words(), "league.honour."+honour.ID
		text := k.Column(4, k.TextOfSize(holders, 18).Bold(), k.Note(w.T(id+".aim")))
		buttons := []fyne.CanvasObject{k.Primary(w.T("common.ok"), m.Close)}
		if len(honour.Holders) > 0 && !honour.Graded {
			text.Add(k.Text(w.N(id+".fact", honour.Figure)))
		}
		if len(honour.Holders) > 0 && s.data.Record(honour.Holders[0].Game) != nil {
			buttons = slices.Insert(buttons, 0, fyne.CanvasObject(k.Button(w.T("past.review"), func() { s.review(honour.Holders[0].Game, 0) })))
		}
		return kit.Sheet{Title: w.T(id + ".title"), Body: k.Row(16, k.Medal(honour.Medal, 110), kit.Grow(text)), Buttons: buttons}
	})
}
