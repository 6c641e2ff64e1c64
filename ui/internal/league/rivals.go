package league

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/chart"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/scene"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// The most lines of the table and of a person's rivals, and how many games show their form.
const mostLines, formGames = 30, 5

// line is a person's place in the household's table.
type line struct {
	person household.ID
	review.Score
	// form has whether they won their latest games, the last last.
	form []bool
}

// tableOf has the most wins first, and of those who needed the fewest games. Guests come last.
func tableOf(games []household.Game) []line {
	var lines []line
	places := map[household.ID]int{}
	for _, g := range games {
		for person, seat := range g.People() {
			if _, listed := places[person]; !listed {
				places[person], lines = len(lines), append(lines, line{person: person})
			}
			l, won := &lines[places[person]], g.Winners.Has(seat.Seat)
			l.Games, l.Wins = l.Games+1, l.Wins+when(won, 1)
			l.form = append(l.form[max(0, len(l.form)-formGames+1):], won)
		}
	}
	guest := func(l line) int { return when(l.person == household.Guest, 1) }
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Or(guest(a)-guest(b), b.Wins-a.Wins, a.Games-b.Games) })
	return lines
}

func (s *screen) buildNothingYet(id string) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	owl := k.Row(0, kit.Spring(), k.Portrait(cast.Owl, cast.Calm, 110), kit.Spring())
	play := k.Row(0, kit.Spring(), k.Primary(w.T("start.new"), s.Go.NewGame), kit.Spring())
	return k.Centred(460*k.TextScale, 0, k.Panel(k.Column(10, owl, k.Text(w.T(id)).Centre(), play)))
}

func (s *screen) buildRivals() fyne.CanvasObject {
	k, w, lines := s.Kit(), s.Words(), tableOf(s.ledger.Games)
	if len(lines) == 0 {
		return s.buildNothingYet("league.no_games")
	}
	lines = lines[:min(len(lines), mostLines)]
	if !slices.ContainsFunc(lines, func(l line) bool { return l.person == s.chosen }) {
		s.chosen = lines[0].person
	}
	table := k.Column(6, k.Section(w.T("league.table"), k.Note(w.T("league.form")).Lines(1)))
	for i, l := range lines {
		table.Add(s.buildLine(i+1, l))
	}
	chosen := household.Contender{Person: s.chosen}
	scores := k.Column(6, k.Section(w.T("league.head_to_head"), k.Note(seats.ContenderName(w, s.ledger.List, chosen)).Lines(1)))
	rivals := s.ledger.Rivals(s.chosen)
	for _, rival := range rivals[:min(len(rivals), mostLines)] {
		scores.Add(s.buildRivalry(chosen, rival))
	}
	return k.Columns(20, kit.Grow(table), kit.Grow(scores))
}

func (s *screen) buildLine(place int, l line) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	player, _ := s.ledger.Get(l.person)
	name, score := seats.PersonName(w, player), w.N("stats.wins", l.Wins)+" · "+w.N("stats.games", l.Games)
	number := strconv.Itoa(place)
	if l.person == household.Guest {
		number = ""
	}
	content := k.Row(8,
		k.Sized(24*k.TextScale, 0, k.TextOfSize(number, 18).Bold().Centre()), seats.Avatar(k, player, 42),
		kit.Grow(k.Column(0, k.TextOfSize(name, 17).Bold().Lines(1), k.Note(score).Lines(2))), crowns(k, l.form, 20),
	)
	return k.Tile(name+", "+score, l.person == s.chosen, k.Pad(8, 8, content), func() {
		s.chosen = l.person
		s.Rebuild()
	})
}

// buildRivalry shows the score as a tug of war.
func (s *screen) buildRivalry(one, other household.Contender) fyne.CanvasObject {
	k, w, list := s.Kit(), s.Words(), s.ledger.List
	r, mood := s.ledger.Rivalry(one.Person, other), cast.Calm
	if r.Losses > r.Wins {
		mood = cast.Gloating
	} else if r.Losses < r.Wins {
		mood = cast.Worried
	}
	remark := w.N("stats.games", r.Games)
	if r.Streak > 1 {
		remark += " · " + w.T("league.streak", words.Args{"Name": seats.ContenderName(w, list, one), "Count": r.Streak})
	} else if r.Streak < -1 {
		remark += " · " + w.T("league.streak", words.Args{"Name": seats.ContenderName(w, list, other), "Count": -r.Streak})
	}
	player, _ := list.Get(one.Person)
	rope := chart.New(k.Px(8), func(p *scene.Painter) {
		chart.Bar(p, k, p.Bounds(), float32(r.Wins)/float32(max(r.Wins+r.Losses, 1)), seats.Shades(k.Theme, player).Main)
	})
	score := k.TextOfSize(fmt.Sprintf("%d – %d", r.Wins, r.Losses), 19).Bold().Lines(1)
	return chart.Card(k, k.Row(10,
		seats.Avatar(k, player, 30),
		kit.Grow(k.Column(2, k.Row(8, score, kit.Grow(k.Text(seats.ContenderName(w, list, other)).Bold().Right().Lines(1))), rope, k.Note(remark).Lines(2))),
		seats.Face(k, list, other, mood, 52),
	))
}

func (s *screen) buildHonours() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	shelf := func(honours []honour) fyne.CanvasObject {
		var cards []fyne.CanvasObject
		for _, h := range honours {
			cards = append(cards, s.buildHonour(h))
		}
		return k.Grid(10, 280, cards...)
	}
	return k.Column(10,
		k.Section(w.T("league.records")), shelf(honoursOf(records, s.ledger.Games)),
		k.Section(w.T("league.awards")), shelf(append([]honour{championOf(s.all)}, honoursOf(awards, s.ledger.Games)...)),
	)
}

// buildHonour leads to the game in which it was earned. One that is still to be won says what it takes.
func (s *screen) buildHonour(h honour) fyne.CanvasObject {
	k, w, id := s.Kit(), s.Words(), "league.honour."+h.id
	medal := k.Sprite("award "+strconv.Itoa(int(h.medal)), 68, func(px int) *image.RGBA { return art.Award(px, k.Theme, h.medal) })
	text := k.Column(1, k.TextOfSize(w.T(id+".title"), 14).Bold().Colour(k.Theme.Accent))
	content := k.Pad(10, 8, k.Row(10, medal, kit.Grow(text)))
	if h.holder == "" {
		text.Add(k.Text(w.T("league.open")).Colour(k.Theme.Muted), k.Note(w.T(id+".aim")))
		return kit.Layers(k.Plate(k.Theme.Background, k.Theme.Line), content)
	}
	player, _ := s.ledger.Get(h.holder)
	name, fact := seats.PersonName(w, player), w.N(id+".fact", h.figure)
	text.Add(k.Row(6, seats.Avatar(k, player, 22*k.TextScale), kit.Grow(k.TextOfSize(name, 18).Bold().Lines(1))), k.Note(fact+" · "+w.Date(h.game.Created.Local())))
	return k.Tile(w.T(id+".title")+": "+name+", "+fact, false, content, func() { s.Go.Review(h.game.Path) })
}
