package family

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine/household"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

func (s *screen) personTools(player household.Player) []fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	change := k.Button(w.T("players.edit"), func() { s.edit(player) }).WithIcon(theme.DocumentCreateIcon())
	s.main = change
	current := fyne.CanvasObject(k.Tag(w.T("players.current"), k.Theme.Accent, k.Theme.OnAccent))
	if s.data.People.Current().ID != player.ID {
		current = k.Button(w.T("players.choose"), func() { seats.Done(s.Host, seats.Choose(s.Host, player)) })
	}
	return []fyne.CanvasObject{s.undoMerger(), current, change}
}

// buildPerson opens on what they have won. How well they play comes after.
func (s *screen) buildPerson(player household.Player) fyne.CanvasObject {
	k, w, career := s.Kit(), s.Words(), s.data.Ledger.Career(player.ID)
	portrait := k.Column(4,
		kit.Grow(seats.Figure(k, player, cast.Dancing, 72)),
		k.TextOfSize(w.N("family.wins", career.Wins), 24).Bold().Centre().Colour(k.Theme.Accent), k.Text(playedOf(w, career)).Centre(),
		k.Row(0, kit.Spring(), crowns(k, career.Form, 26), kit.Spring()),
	)
	if since := player.Since(); !since.IsZero() {
		portrait.Add(k.Note(w.T("players.since", words.Args{"Date": w.Date(since.Local())})).Centre())
	}
	won := k.Column(8, s.buildTrophies(player, career), k.Section(w.T("family.medals")), s.buildMedals(player), s.buildPrizes(player), s.buildRivals(player))
	if !player.Child {
		won.Add(s.buildRating(career), s.buildHabit(player, career))
	}
	return k.Columns(16, kit.Weighted(1, k.Panel(portrait)), kit.Weighted(3, k.Scroll(won)))
}

func (s *screen) buildTrophies(player household.Player, career *household.Career) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	titles := 0
	for _, series := range s.series {
		if slices.Contains(series.ChampionPeople(), player.ID) {
			titles++
		}
	}
	trophy := func(picture fyne.CanvasObject, id string, count int) fyne.CanvasObject {
		return chart.Card(k, k.Row(8, picture, kit.Grow(k.Column(0, k.TextOfSize(strconv.Itoa(count), 24).Bold().Lines(1), k.Note(w.N(id, count)).Lines(2)))))
	}
	earned := s.data.Earned(player)
	return k.Grid(8, 130,
		trophy(k.Sprite("crown", 48, art.Crown), "family.titles", titles), trophy(k.Star(true, 48), "family.stars", earned.Stars),
		trophy(k.Portrait(cast.Owl, cast.Dancing, 48), "family.puzzles", earned.Puzzles), trophy(k.Medal(review.Hunter, 48), "family.captures", career.Captures),
	)
}

// buildMedals leads to the games in which they were earned.
func (s *screen) buildMedals(player household.Player) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	var tiles []fyne.CanvasObject
	for _, honour := range s.honours {
		if holder, holds := honour.HeldBy(player.ID); holds && (!player.Child || !honour.Graded) {
			title, fact := w.T("league.honour."+honour.ID+".title"), w.N("league.honour."+honour.ID+".fact", honour.Figure)
			content := k.Row(8, k.Medal(honour.Medal, 54), kit.Grow(k.Column(0, k.TextOfSize(title, 15).Bold(), k.Note(fact))))
			tiles = append(tiles, k.Tile(title+": "+fact, false, k.Pad(8, 6, content), func() { s.review(holder.Game, 0) }))
		}
	}
	if tiles == nil {
		return k.Text(w.T("family.no_medals"))
	}
	return k.Grid(8, 230, tiles...)
}

// buildPrizes has the faces and dice that stars and puzzles earn.
func (s *screen) buildPrizes(player household.Player) fyne.CanvasObject {
	k, w, earned := s.Kit(), s.Words(), s.data.Earned(player)
	row := k.Columns(8)
	for _, prize := range household.Prizes() {
		note := k.Note(seats.PrizeNeeds(w, prize))
		if earned.Reaches(prize) {
			note = k.Note(w.T("players.prize.won")).Bold().Colour(k.Theme.Accent)
		}
		row.Add(kit.Grow(chart.Card(k, k.Column(0, seats.PrizePicture(k, prize, 88), k.TextOfSize(seats.PrizeName(w, prize), 14).Bold().Centre(), note.Centre()))))
	}
	return k.Column(8, k.Section(w.T("players.prize.title")), row)
}

func (s *screen) buildRivals(player household.Player) fyne.CanvasObject {
	const mostRivals = 12
	k, rivals := s.Kit(), s.data.Ledger.Rivals(player.ID)
	if len(rivals) == 0 {
		return nil
	}
	scores := k.Grid(8, 230)
	for _, rival := range rivals[:min(len(rivals), mostRivals)] {
		scores.Add(s.buildRivalry(player, rival))
	}
	return k.Column(8, k.Section(s.Words().T("league.head_to_head")), scores)
}

// buildRivalry shows the score as a tug of war.
func (s *screen) buildRivalry(player household.Player, other household.Contender) fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	r, mood, name := s.data.Ledger.Rivalry(player.ID, other), cast.Calm, seats.ContenderName(w, s.data.People, other)
	if r.Losses > r.Wins {
		mood = cast.Gloating
	} else if r.Losses < r.Wins {
		mood = cast.Worried
	}
	remark := w.N("past.count", r.Games)
	if r.Streak > 1 {
		remark += " · " + w.T("league.streak", words.Args{"Name": seats.PersonName(w, player), "Count": r.Streak})
	} else if r.Streak < -1 {
		remark += " · " + w.T("league.streak", words.Args{"Name": name, "Count": -r.Streak})
	}
	rope := chart.New(k.Px(8), func(p *scene.Painter) {
		chart.Bar(p, k, p.Bounds(), float32(r.Wins)/float32(max(r.Wins+r.Losses, 1)), k.Theme.Accent)
	})
	score := k.TextOfSize(fmt.Sprintf("%d – %d", r.Wins, r.Losses), 19).Bold().Lines(1)
	return chart.Card(k, k.Row(10,
		kit.Grow(k.Column(2, k.Row(8, score, kit.Grow(k.Text(name).Bold().Right().Lines(1))), rope, k.Note(remark).Lines(2))),
		seats.Face(k, s.data.People, other, mood, 52),
	))
}
