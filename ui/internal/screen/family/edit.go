package family

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// form is the sheet on which a player is added or changed.
type form struct {
	*screen
	modal *kit.Modal
	// was has no id for a player who is being added.
	was, now household.Player
	refusal  *kit.Text
}

// add offers the first colour that is nobody's favourite.
func (s *screen) add() {
	newcomer, others := household.Player{}, s.People().Players
	for seat := range engine.Seat(engine.MaxSeats) {
		newcomer.Colour = household.ColourOf(seat)
		if !slices.ContainsFunc(others, func(p household.Player) bool { return p.Colour == newcomer.Colour }) {
			break
		}
	}
	s.edit(newcomer)
}

func (s *screen) edit(player household.Player) {
	f := &form{screen: s, was: player, now: player}
	f.modal = s.Open(f.build)
	f.modal.Edited = func() bool { return f.now.Name != f.was.Name || f.now.Favourites != f.was.Favourites }
}

func (f *form) build(m *kit.Modal) kit.Sheet {
	k, w := f.Kit(), f.Words()
	f.refusal = k.Note("").Colour(k.Theme.Warning)
	name := k.Entry(f.now.Name, w.T("players.type"), game.MaxName, func(text string) {
		f.now.Name = text
		f.refusal.SetText("")
	})
	name.OnSubmitted = func(string) { f.save() }
	likes := k.Column(6,
		k.Section(w.T("players.form.name")), k.Sized(0, k.ControlHeight()/k.Zoom, name), f.refusal,
		k.Section(w.T("players.form.colour")), f.buildColours(m), k.Section(w.T("players.form.die")), f.buildDie(m),
	)
	helps := k.Column(8, k.Section(w.T("seats.help.title")), seats.Helps(f.Host, f.now.Help(), f.now.SetHelp), seats.HeadStart(k, &f.now.HeadStart))
	title, buttons := w.T("players.add"), []fyne.CanvasObject{kit.Spring(), k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("common.done"), f.save)}
	if f.was.ID != "" {
		title, buttons = seats.PersonName(w, f.was), append(f.otherChanges(), buttons...)
	}
	return kit.Sheet{Title: title, Width: 760, Focus: name, Buttons: buttons, Body: k.Pad(0, 3, k.Columns(22, kit.Weighted(5, likes), kit.Weighted(6, helps)))}
}

// buildColours has a pawn of each colour. Pressing the chosen one leaves no favourite.
func (f *form) buildColours(m *kit.Modal) fyne.CanvasObject {
	k := f.Kit()
	row := k.Columns(4)
	for seat := range engine.Seat(engine.MaxSeats) {
		colour := household.ColourOf(seat)
		pawn := k.Sprite(fmt.Sprint("pawn ", seat, art.Upright), 44, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, seat, art.Upright) })
		row.Add(kit.Grow(k.Tile(f.Words().Colour(seat), f.now.Colour == colour, k.Pad(0, 6, k.Centred(44, 0, pawn)), func() {
			if f.now.Colour == colour {
				colour = ""
			}
			f.now.Colour = colour
			m.Rebuild()
		})))
	}
	return row
}

func (f *form) buildDie(m *kit.Modal) fyne.CanvasObject {
	k, w, look := f.Kit(), f.Words(), f.now.Die
	value := k.Row(6, k.Text(w.T("players.form.any_die")).Lines(1))
	if look != "" {
		value.Set(k.Sprite("die "+string(look)+"5", 30, func(px int) *image.RGBA { return art.Die(px, look, 5) }), k.Text(w.Die(string(look))).Lines(1))
	}
	return k.Stepper(w.T("players.form.die"), value, func(direction int) {
		f.now.Die = kit.Next(append([]dice.Look{""}, dice.Looks()...), look, direction)
		m.Rebuild()
	})
}

func (f *form) save() {
	was, now, at := f.was, f.now, f.Clock.Now()
	err := f.Library.EditPlayers(func(r *household.Roster) error {
		if was.ID == "" {
			return r.Add(now.Name, now.Favourites)
		}
		return cmp.Or(r.Rename(was.ID, now.Name, at), r.SetFavourites(was.ID, now.Favourites))
	})
	if err != nil {
		f.refusal.SetText(seats.Refusal(f.Host, err))
		f.Say(f.refusal.String())
		return
	}
	f.modal.Close()
	if people := f.People(); was.ID == "" && len(people.Players) == 1 {
		seats.Done(f.Host, seats.Choose(f.Host, people.Current()))
	}
	f.reseat(was.Name)
}

// reseat brings the seat that New game remembers for the person of a name up to date.
func (s *screen) reseat(name string) {
	list := s.People()
	s.Settings.Update(func(all *settings.Settings) {
		if seat, seated := seats.SeatOf(list, all.NewGame.Seats, name); seated {
			player, _ := list.Named(name)
			seats.Seat(&all.NewGame.Seats[seat], player)
		}
	})
}

// otherChanges returns the buttons for what is seldom done to a player.
func (f *form) otherChanges() (buttons []fyne.CanvasObject) {
	k, w, player := f.Kit(), f.Words(), f.was
	offer := func(id string, act func(household.Player)) {
		buttons = append(buttons, k.Button(w.T(id), func() {
			k.AskToClose(func() {
				f.modal.Close()
				act(player)
			})
		}))
	}
	if len(f.People().Players) > 1 {
		offer("players.merge.button", f.merge)
	}
	if f.data.Ledger.InRecords(player.ID) {
		offer("players.reset.button", f.reset)
	} else {
		offer("players.remove.button", f.remove)
	}
	return buttons
}

func (s *screen) merge(from household.Player) {
	w := s.Words()
	args := words.Args{"Name": seats.PersonName(w, from)}
	seats.Picker{Title: w.T("players.merge.pick", args), Except: from.ID, Picked: func(into household.Player) {
		args["Other"] = seats.PersonName(w, into)
		career, earned := s.data.Ledger.Career(from.ID), s.data.Earned(from)
		args["Games"], args["Wins"], args["Stars"] = w.N("past.count", career.Games), w.N("family.wins", career.Wins), earned.Stars
		text := w.T("players.merge.text", args)
		if met := s.data.Ledger.Rivalry(from.ID, household.Contender{Person: into.ID}).Games; met > 0 {
			text += "\n\n" + w.N("players.merge.met", met)
		}
		s.Confirm(kit.Question{Title: w.T("players.merge.title"), Text: text, Yes: w.T("players.merge.yes"), Risky: true}, func() {
			seats.Done(s.Host, s.Library.Merge(household.Merger{From: from, Into: into, At: s.Clock.Now()}))
			s.reseat(into.Name)
		})
	}}.Open(s.Host)
}

// undoMerger returns the button that parts the two players who were merged last, or nil.
func (s *screen) undoMerger() fyne.CanvasObject {
	mergers := s.data.Mergers
	if len(mergers) == 0 {
		return nil
	}
	w := s.Words()
	label := w.T("players.merge.undo", words.Args{"Name": seats.PersonName(w, mergers[len(mergers)-1].From)})
	return s.Kit().Button(label, func() { seats.Done(s.Host, s.Library.Unmerge()) }).WithIcon(theme.ContentUndoIcon())
}

func (s *screen) reset(player household.Player) {
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		cancel := k.Button(w.T("common.cancel"), m.Close)
		buttons := []fyne.CanvasObject{kit.Spring(), cancel, k.Primary(w.T("players.reset.yes"), m.Then(func() {
			now := s.Clock.Now()
			s.editPlayers(func(r *household.Roster) error { return r.Reset(player.ID, now) })
		}))}
		if len(player.Resets) > 0 {
			undo := k.Button(w.T("players.reset.undo"), m.Then(func() {
				s.editPlayers(func(r *household.Roster) error { return r.UndoReset(player.ID) })
			}))
			buttons = append([]fyne.CanvasObject{undo}, buttons...)
		}
		text := k.Text(w.T("players.reset.text", words.Args{"Name": seats.PersonName(w, player)}))
		return kit.Sheet{Title: w.T("players.reset.title"), Width: 600, Body: text, Buttons: buttons, Focus: cancel}
	})
}

func (s *screen) remove(player household.Player) {
	w := s.Words()
	text := w.T("players.remove.text", words.Args{"Name": seats.PersonName(w, player)})
	s.Confirm(kit.Question{Title: w.T("players.remove.title"), Text: text, Yes: w.T("common.delete"), Risky: true}, func() {
		s.editPlayers(func(r *household.Roster) error { return r.Remove(player.ID) })
		s.reseat(player.Name)
	})
}
