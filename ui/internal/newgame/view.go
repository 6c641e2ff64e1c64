package newgame

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/art"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/options"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/words"
)

// lengthLabel is text that tells a table's typical length once it is known.
type lengthLabel struct {
	table   table
	message string
	text    *kit.Text
}

func (s *screen) length(rules engine.Rules, message string, text *kit.Text) *kit.Text {
	s.lengths = append(s.lengths, lengthLabel{table{rules, seated(s.choices.Seats)}, message, text})
	return text
}

func (s *screen) showLengths() {
	for _, label := range s.lengths {
		if rolls, known := label.table.rolls(); known {
			label.text.SetText(s.Words().T(label.message, words.Args{
				"Rolls": (rolls + 5) / 10 * 10, "Minutes": minutes(rolls, s.choices.Seats),
			}))
		}
	}
}

func (s *screen) Build() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.lengths = nil
	footer := s.footer()
	body := k.Column(8,
		k.Section(w.T("newgame.rules")), s.ruleTiles(),
		k.Row(10, kit.Grow(k.Section(w.T("newgame.players"))),
			kit.Pick(k, []int{2, 3, 4}, seated(s.choices.Seats).Len(), func(n int) string { return " " + strconv.Itoa(n) + " " }, s.seatPlayers)),
		s.seatCards(),
		k.Section(w.T("newgame.options")), s.switches(),
	)
	edit := w.T("newgame.house")
	if s.chosen.Name != "" {
		edit = w.T("newgame.edit")
	}
	s.estimate()
	return k.Page(w.T("newgame.title"), s.Go.Home, k.Scroll(k.Pad(0, 2, kit.Middle(body))), footer,
		k.Button(w.T("newgame.read"), s.readRules).WithIcon(theme.HelpIcon()),
		k.Button(edit, s.editRules).WithIcon(theme.DocumentCreateIcon()))
}

func (s *screen) ruleTiles() fyne.CanvasObject {
	tiles := s.Kit().Grid(12, 148)
	for _, o := range s.offers {
		tiles.Add(s.ruleTile(o))
	}
	return tiles
}

// presetDice gives each rule set dice of its own on its tile.
var presetDice = map[engine.Preset]art.DieLook{
	engine.Classic: art.Ivory, engine.Extreme: art.Midnight, engine.American: art.Ruby, engine.Parchis: art.Amber,
}

func (s *screen) ruleTile(o offer) fyne.CanvasObject {
	k, w, base := s.Kit(), s.Words(), o.Rules.Base
	name, line := rulebook.Name(w, o.Rules, narrate.Printable(o.Name)), w.T("rules.summary."+base.String())
	heading := k.Heading(name).Lines(1)
	if o.key != base.String() {
		heading = k.Text(name).Bold().Lines(2)
		line = w.N("newgame.kept", len(o.Rules.Changes()), words.Args{"Preset": w.Preset(base.String())})
	}
	dice := k.Row(0)
	for _, face := range map[engine.DiceCount][]int{1: {6}, 2: {5, 2}}[o.Rules.Dice] {
		look := presetDice[base]
		dice.Add(k.Sprite("die "+string(look)+strconv.Itoa(face), 30, func(px int) *image.RGBA { return art.Die(px, look, face) }))
	}
	length := s.length(s.inForce(o.Rules), "newgame.minutes", k.Note("").Bold().Colour(k.Theme.Accent).Lines(1))
	content := k.Column(2, k.Row(4, kit.Grow(heading), dice), kit.Grow(k.Note(line)), length)
	return k.Tile(name, o == s.chosen, k.Pad(12, 9, content), func() {
		s.chosen, s.choices.Rules = o, o.key
		s.Rebuild()
	})
}

func (s *screen) seatCards() fyne.CanvasObject {
	cards := s.Kit().Grid(12, 250)
	for seat := range engine.AllSeats.All() {
		cards.Add(seats.Card{Seat: seat, Choice: &s.choices.Seats[seat], MayBeEmpty: true, Changed: s.Rebuild}.Build(s.Kit()))
	}
	return cards
}

func (s *screen) switches() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	toggle := func(id string, place *bool) fyne.CanvasObject {
		return k.Panel(k.Toggle(w.T(id), w.T(id+"_hint"), *place, func(on bool) {
			*place = on
			s.Rebuild()
		}))
	}
	melodrama := k.Column(3, k.Text(w.T("options.melodrama")).Bold(), options.Melodrama(s.Host, s.chosen.Rules.Base.String()))
	return k.Grid(12, 250,
		toggle("newgame.quick", &s.choices.Quick),
		toggle("newgame.real_dice", &s.choices.RealDice),
		toggle("newgame.practice", &s.choices.Practice),
		k.Panel(melodrama),
	)
}

func (s *screen) footer() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	s.start = k.Primary(w.T("newgame.start"), s.begin).Large().WithIcon(theme.MediaPlayIcon())
	line := s.length(s.inForce(s.chosen.Rules), "newgame.length", k.Note("").Lines(1))
	set := seated(s.choices.Seats)
	if set.Len() < fewestPlayers {
		s.start.Disable()
		line.Colour(k.Theme.Warning).SetText(w.T("newgame.too_few"))
	}
	name := rulebook.Name(w, s.inForce(s.chosen.Rules), narrate.Printable(s.chosen.Name))
	return k.Row(12, seats.Emblems(k, set, 26), kit.Grow(k.Column(0, k.Text(name).Bold().Lines(1), line)), s.start)
}
