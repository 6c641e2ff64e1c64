package start

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// readable reports whether anything is known of the game in a record.
func readable(game *library.Record) bool { return game.ID != "" }

// nameOf calls a game by what it is: a stage, a game of a series, or else its rules.
func nameOf(w words.Words, data *library.Snapshot, game *library.Record) string {
	if attempt, found := data.Tour.Find(game.ID); found {
		return w.T("tour.title") + " · " + rulebook.StageName(w, tour.Index(attempt.Stage))
	}
	rules := rulebook.Name(w, game.Rules, narrate.Printable(game.RulesName))
	if series, found := data.League.Find(game.ID); found {
		return w.T("past.series_game", words.Args{"Number": slices.Index(series.Games, game.ID) + 1, "Rules": rules})
	}
	return rules
}

func title(w words.Words, data *library.Snapshot, game *library.Record) string {
	if !readable(game) {
		return narrate.Printable(filepath.Base(game.Path))
	}
	text := nameOf(w, data, game)
	if game.Gentle {
		text += " · " + w.T("past.gentle")
	}
	if game.Practice {
		text += " · " + w.T("past.practice")
	}
	return text + " · " + w.N("past.rolls", game.Rolls)
}

// sides returns the seats that win together, in seat order: partners, or each seat alone.
func sides(game *library.Record) (all []engine.SeatSet) {
	for _, seat := range game.Seats {
		if !slices.Contains(all, seat.Side) {
			all = append(all, seat.Side)
		}
	}
	return all
}

func sideName(w words.Words, game *library.Record, side engine.SeatSet) string {
	var partners []string
	for seat := range side.All() {
		partners = append(partners, seats.Name(w, seat, game.Seat(seat).Player))
	}
	return strings.Join(partners, " + ")
}

func names(w words.Words, game *library.Record) string {
	var all []string
	for _, side := range sides(game) {
		all = append(all, sideName(w, game, side))
	}
	return strings.Join(all, ", ")
}

func when(w words.Words, game *library.Record) string {
	if !readable(game) {
		return ""
	}
	played := game.Played.Local()
	return w.Date(played) + played.Format(", 15:04")
}

func outcome(w words.Words, game *library.Record) string {
	switch {
	case game.Newer:
		return w.T("past.newer")
	case game.Damaged:
		return w.T("past.damaged")
	case game.Winners != 0:
		winners := game.Winners
		return w.N("past.won", winners.Len(), words.Args{"Name": narrate.For(w.Language, game.Rules, game.Seating()).Names(winners)})
	}
	return w.T("past.playing")
}

// searchText is all that a row shows, and what its people are called today, as [textfile.FoldAccents] leaves it.
func searchText(w words.Words, data *library.Snapshot, game *library.Record) string {
	texts := []string{title(w, data, game), names(w, game), when(w, game), outcome(w, game)}
	for _, seat := range game.Seats {
		texts = append(texts, data.People.Seated(seat.Player).Name)
	}
	return textfile.FoldAccents(strings.Join(texts, " "))
}

func row(k *kit.Kit, data *library.Snapshot, game *library.Record) fyne.CanvasObject {
	w := k.Words
	players := k.Row(4)
	for _, side := range sides(game) {
		for seat := range side.All() {
			players.Add(k.Emblem(seat, 16*k.TextScale))
		}
		players.Add(k.Note(sideName(w, game, side)).Lines(1), k.Sized(4, 0, nil))
	}
	fill, ink := k.Theme.Muted, k.Theme.Panel
	if game.Damaged {
		fill, ink = k.Theme.Warning, k.Theme.OnAccent
	} else if winners := slices.Collect(game.Winners.All()); winners != nil {
		fill, ink = k.Theme.Seat(winners[0]).Main, k.Theme.Seat(winners[0]).OnMain
	}
	return k.Pad(14, 0, k.Column(0, kit.Grow(kit.Middle(k.Column(2,
		k.Row(8, kit.Grow(k.Text(title(w, data, game)).Bold().Lines(1)), k.Tag(outcome(w, game), fill, ink)),
		k.Row(8, kit.Grow(players), k.Note(when(w, game)).Lines(1)),
	))), k.Rule()))
}
