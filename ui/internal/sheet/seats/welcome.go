package seats

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/widget/kit"
)

// welcome is the sheet on which people join the household, one after another.
type welcome struct {
	*host.Host
	// newcomer is who is being typed in, and came who has joined on this sheet.
	newcomer household.Player
	came     []household.Player
	refusal  string

	modal           *kit.Modal
	name            *kit.Entry
	known, switches *kit.Live
}

// Welcome asks for a name and a face, again and again until it is closed. A name
// that the household has already finds that player. Joined is then told of each.
func Welcome(h *host.Host, joined func(household.Player)) {
	s := &welcome{Host: h}
	s.modal = h.Open(s.build)
	s.modal.OnClosed = func() {
		for _, player := range s.came {
			joined(player)
		}
	}
}

func (s *welcome) build(m *kit.Modal) kit.Sheet {
	k, w := s.Kit(), s.Words()
	s.known, s.switches = k.Live(s.buildKnown), k.Live(s.buildSwitches)
	s.name = k.Entry(s.newcomer.Name, w.T("players.type"), game.MaxName, func(text string) {
		s.newcomer.Name, s.refusal = text, ""
		s.known.Rebuild()
		s.switches.Rebuild()
	})
	s.name.OnSubmitted = func(string) { s.submit() }
	body := k.Column(8,
		k.Sized(0, k.ControlHeight()/k.Zoom, s.name), k.Sized(0, 30+16*k.TextScale, s.known),
		s.switches,
		k.Section(w.T("players.pick_face")), Faces(k, s.newcomer.Face, household.Earned{}, s.join),
	)
	title := w.T("players.who")
	if len(s.came) > 0 {
		title = w.T("players.who_else")
	}
	done := k.Primary(w.T("common.done"), func() {
		if strings.TrimSpace(s.newcomer.Name) != "" {
			s.submit()
		}
		m.Close()
	})
	return kit.Sheet{Title: title, Width: 720, Body: k.Pad(0, 3, body), Focus: s.name, Buttons: []fyne.CanvasObject{done}}
}

// buildSwitches are those of whoever joined last, until the next name is begun.
func (s *welcome) buildSwitches() fyne.CanvasObject {
	k := s.Kit()
	if len(s.came) == 0 || s.newcomer.Name != "" {
		return Switches(k, "", &s.newcomer.Favourites, func() { k.Focus(s.name) })
	}
	last := &s.came[len(s.came)-1]
	return Switches(k, PersonName(s.Words(), *last)+": ", &last.Favourites, func() {
		id, favourites := last.ID, last.Favourites
		Done(s.Host, s.Library.EditPlayers(func(r *household.Roster) error { return r.SetFavourites(id, favourites) }))
		k.Focus(s.name)
	})
}

// buildKnown shows who has joined so far, or while a name is typed those whom it may mean.
func (s *welcome) buildKnown() fyne.CanvasObject {
	const most = 4
	k, w, row := s.Kit(), s.Words(), s.Kit().Row(6)
	typed, players := strings.TrimSpace(s.newcomer.Name), s.came
	if typed != "" {
		players = s.People().Search(typed)
	}
	switch {
	case s.refusal != "":
		return kit.Middle(k.Text(s.refusal).Colour(k.Theme.Warning))
	case len(players) == 0:
		return kit.Middle(k.Note(w.T("players.name_then_face")))
	}
	meant, _ := s.People().Meant(typed)
	for _, player := range players[max(0, len(players)-most):] {
		name := PersonName(w, player)
		content := k.Pad(8, 2, k.Row(6, Avatar(k, player, 36), k.Text(name).Bold().Lines(1)))
		if typed != "" {
			content = kit.Layers(k.Tile(name, player.ID == meant.ID, content, func() { s.greet(player) }))
		}
		row.Add(content)
	}
	return row
}

// submit takes whoever is meant, and otherwise adds the name with a face that nobody has.
func (s *welcome) submit() {
	switch player, found := s.People().Meant(s.newcomer.Name); {
	case player.ID == household.Guest:
		s.modal.Close()
	case found:
		s.greet(player)
	default:
		s.join(cmp.Or(s.newcomer.Face, freeFace(s.People())))
	}
}

func freeFace(people *household.List) household.Face {
	faces := household.FreeFaces()
	free := slices.IndexFunc(faces, func(face household.Face) bool {
		return !slices.ContainsFunc(people.Players, func(p household.Player) bool { return p.Portrait() == face })
	})
	return faces[max(free, 0)]
}

func (s *welcome) join(face household.Face) {
	player, known := s.People().Spelled(s.newcomer.Name)
	if known && player.ID != household.Guest {
		s.greet(player)
		return
	}
	s.newcomer.Face = face
	player, err := Add(s.Host, s.newcomer.Name, s.newcomer.Favourites)
	if err != nil {
		s.refusal = Refusal(s.Host, err)
		s.Say(s.refusal)
		s.modal.Rebuild()
		s.Kit().Focus(s.name)
		return
	}
	s.greet(player)
}

func (s *welcome) greet(player household.Player) {
	s.newcomer, s.came = household.Player{}, append(s.came, player)
	s.Say(PersonName(s.Words(), player), s.Words().T("players.who_else"))
	s.modal.Rebuild()
	s.Kit().Focus(s.name)
}
