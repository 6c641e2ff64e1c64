package start

import (
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/text/unicode/norm"

	"parcheesi/engine"
	"parcheesi/engine/game/store"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// readable reports whether anything is known of the game in a record.
func readable(game *store.Summary) bool { return game.Seats != 0 }

func title(w words.Words, game *store.Summary) string {
	if !readable(game) {
		return narrate.Printable(filepath.Base(game.Path))
	}
	text := rulebook.Name(w, game.Rules, narrate.Printable(game.RulesName))
	if game.Gentle {
		text += " · " + w.T("past.gentle")
	}
	if game.Practice {
		text += " · " + w.T("past.practice")
	}
	return text + " · " + w.N("past.rolls", game.Rolls)
}

// sides returns the seats that win together, in seat order: partners, or each seat alone.
func sides(game *store.Summary) (all []engine.SeatSet) {
	var listed engine.SeatSet
	for seat := range game.Seats.All() {
		if !listed.Has(seat) {
			all = append(all, game.Rules.Side(seat))
			listed |= game.Rules.Side(seat)
		}
	}
	return all
}

func sideName(w words.Words, game *store.Summary, side engine.SeatSet) string {
	var partners []string
	for seat := range side.All() {
		partners = append(partners, seats.Name(w, seat, game.Players[seat]))
	}
	return strings.Join(partners, " + ")
}

func names(w words.Words, game *store.Summary) string {
	var all []string
	for _, side := range sides(game) {
		all = append(all, sideName(w, game, side))
	}
	return strings.Join(all, ", ")
}

func when(w words.Words, game *store.Summary) string {
	played := game.Played.Local()
	return w.Date(played) + played.Format(", 15:04")
}

func outcome(w words.Words, game *store.Summary) string {
	switch {
	case game.Newer:
		return w.T("past.newer")
	case game.Damaged:
		return w.T("past.damaged")
	case game.Finished:
		winners := game.Rules.Side(game.Winner)
		return w.N("past.won", winners.Len(), words.Args{"Name": narrate.For(w.Language, game.Rules, game.Players).Names(winners)})
	}
	return w.T("past.playing")
}

// searchText is all that a row shows, as [fold] leaves it.
func searchText(w words.Words, game *store.Summary) string {
	return fold(strings.Join([]string{title(w, game), names(w, game), when(w, game), outcome(w, game)}, " "))
}

// fold drops letter case and accents, so that "parchis" finds "Parchís".
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Bidi_Control) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func row(k *kit.Kit, game *store.Summary) fyne.CanvasObject {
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
	} else if game.Finished {
		fill, ink = k.Theme.Seat(game.Winner).Main, k.Theme.Seat(game.Winner).OnMain
	}
	return k.Pad(14, 0, k.Column(0, kit.Grow(kit.Middle(k.Column(2,
		k.Row(8, kit.Grow(k.Text(title(w, game)).Bold().Lines(1)), k.Tag(outcome(w, game), fill, ink)),
		k.Row(8, kit.Grow(players), k.Note(when(w, game)).Lines(1)),
	))), k.Rule()))
}
