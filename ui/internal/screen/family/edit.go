package family

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// form is the sheet on which a player is changed.
type form struct {
	*screen
	modal    *kit.Modal
	was, now household.Player
	refusal  *kit.Text
}

// add has the first of the household take the guest's seat on New game.
func (s *screen) add() {
	first := len(s.People().Players) == 0
	seats.Welcome(s.Host, func(player household.Player) {
		if first {
			first = false
			seats.Done(s.Host, seats.Choose(s.Host, player))
		}
	})
}

func (s *screen) edit(player household.Player) {
	f := &form{screen: s, was: player, now: player}
	f.modal = s.Open(f.build)
	f.modal.Edited = func() bool { return f.now.Name != f.was.Name || f.now.Favourites != f.was.Favourites }
}

func (f *form) build(m *kit.Modal) kit.Sheet {
	k, w, now, earned := f.Kit(), f.Words(), &f.now, f.data.Earned(f.was)
	f.refusal = k.Note("").Colour(k.Theme.Warning)
	name := k.Entry(now.Name, w.T("players.type"), game.MaxName, func(text string) {
		now.Name = text
		f.refusal.SetText("")
	})
	name.OnSubmitted = func(string) { f.save() }
	body := k.Column(6,
		k.Sized(0, k.ControlHeight()/k.Zoom, name), f.refusal, seats.Switches(k, "", &now.Favourites, func() {}),
		seats.Faces(k, now.Portrait(), earned, func(face household.Face) { choose(m, &now.Face, face) }),
		k.Section(w.T("players.form.colour")),
		seats.Colours(k, engine.ParcheesiBoardForSix.Seats(), now.Colour, func(seat engine.Seat) { choose(m, &now.Colour, household.ColourOf(seat)) }),
		k.Section(w.T("players.form.die")), seats.Dice(k, now.Die, earned, func(look dice.Look) { choose(m, &now.Die, look) }),
	)
	buttons := append(f.otherChanges(), kit.Spring(), k.Button(w.T("common.cancel"), m.Close), k.Primary(w.T("common.done"), f.save))
	return kit.Sheet{Title: seats.PersonName(w, f.was), Width: 760, Focus: name, Buttons: buttons, Body: k.Pad(0, 3, body)}
}

// choose sets a favourite. Choosing the same one again leaves none.
func choose[Favourite ~string](m *kit.Modal, place *Favourite, chosen Favourite) {
	if *place == chosen {
		chosen = ""
	}
	*place = chosen
	m.Rebuild()
}

func (f *form) save() {
	now, at := f.now, f.Clock.Now()
	err := f.Library.EditPlayers(func(r *household.Roster) error {
		return cmp.Or(r.Rename(now.ID, now.Name, at), r.SetFavourites(now.ID, now.Favourites))
	})
	if err != nil {
		f.refusal.SetText(seats.Refusal(f.Host, err))
		f.Say(f.refusal.String())
		return
	}
	f.modal.Close()
	f.reseat(f.was.Name)
}

// reseat brings the seat that New game remembers for the person of a name up to date.
func (s *screen) reseat(name string) {
	list := s.People()
	s.Settings.Update(func(all *settings.Settings) {
		if seat, seated := seats.SeatOf(list, all.NewGame.Seats, settings.Seat{Player: settings.Person, Name: name}); seated {
			player, _ := list.Named(name)
			all.NewGame.Seats[seat] = seats.Taking(all.NewGame.Seats[seat], seats.ChoiceFor(player))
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
