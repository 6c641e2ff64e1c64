package start

import (
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/text/unicode/norm"

	"parcheesi/engine/game/store"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// readable reports whether anything is known of the game in a record.
func readable(game store.Summary) bool { return game.Seats != 0 }

func title(w words.Words, game store.Summary) string {
	if !readable(game) {
		return narrate.Printable(filepath.Base(game.Path))
	}
	text := rulebook.Name(w, game.Rules, narrate.Printable(game.RulesName))
	if game.Practice {
		text += " · " + w.T("past.practice")
	}
	return text + " · " + w.N("past.rolls", game.Rolls)
}

func names(w words.Words, game store.Summary) string {
	var all []string
	for seat := range game.Seats.All() {
		all = append(all, seats.Name(w, seat, game.Players[seat]))
	}
	return strings.Join(all, ", ")
}

func when(w words.Words, game store.Summary) string {
	played := game.Played.Local()
	return w.Date(played) + played.Format(", 15:04")
}

func outcome(w words.Words, game store.Summary) string {
	switch {
	case game.Newer:
		return w.T("past.newer")
	case game.Damaged:
		return w.T("past.damaged")
	case game.Finished:
		return w.T("past.won", words.Args{"Name": narrate.New(w.Language, game.Rules, game.Players).Name(game.Winner)})
	}
	return w.T("past.playing")
}

// searchText is all that a row shows, as [fold] leaves it.
func searchText(w words.Words, game store.Summary) string {
	return fold(strings.Join([]string{title(w, game), names(w, game), when(w, game), outcome(w, game)}, " "))
}

// fold drops letter case and accents, so that "parchis" finds "Parchís".
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func row(k *kit.Kit, game store.Summary) fyne.CanvasObject {
	w := k.Words
	players := k.Row(4)
	for seat := range game.Seats.All() {
		players.Add(seats.Emblem(k, seat, 16*k.TextScale), k.Note(seats.Name(w, seat, game.Players[seat])).Lines(1), k.Sized(4, 0, nil))
	}
	fill, ink := k.Theme.Muted, k.Theme.Panel
	if game.Damaged {
		fill, ink = k.Theme.Warning, k.Theme.OnAccent
	} else if game.Finished {
		fill, ink = k.Theme.Seats[game.Winner].Main, k.Theme.Seats[game.Winner].OnMain
	}
	return k.Pad(14, 0, k.Column(0, kit.Grow(kit.Middle(k.Column(2,
		k.Row(8, kit.Grow(k.Text(title(w, game)).Bold().Lines(1)), k.Tag(outcome(w, game), fill, ink)),
		k.Row(8, kit.Grow(players), k.Note(when(w, game)).Lines(1)),
	))), k.Rule()))
}
