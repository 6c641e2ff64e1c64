package newgame

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// lid is how a game's card looks: its colour and its dice.
type lid struct {
	colour engine.Seat
	die    dice.Look
}

var lids = map[engine.Preset]lid{
	engine.Classic: {engine.Yellow, dice.Ivory}, engine.Extreme: {engine.Red, dice.Midnight}, engine.American: {engine.Blue, dice.Ruby},
	engine.Parchis: {engine.Orange, dice.Amber}, engine.Ludo: {engine.Green, dice.Sapphire}, engine.Mensch: {engine.Purple, dice.Ebony},
}

// lidPicture shows a game's dice, with the face that enters, and what else marks the game out.
func lidPicture(k *kit.Kit, rules engine.Rules) fyne.CanvasObject {
	const side = 44
	lid, row := lids[rules.Base], k.Row(-4, kit.Spring())
	piece := func(seat engine.Seat, pose art.Pose) fyne.CanvasObject {
		shape := art.ShapeFor(rules)
		return k.Sprite(fmt.Sprint("piece ", seat, shape, pose), side, func(px int) *image.RGBA { return art.Piece(px, k.Theme, seat, shape, pose) })
	}
	switch {
	case rules.Dice > 1:
		row.Add(k.Die(lid.die, 2, side), k.Die(lid.die, 3, side))
	case rules.Enters(engine.Roll{5}):
		row.Add(k.Die(lid.die, 5, side))
	default:
		row.Add(k.Die(lid.die, 6, side))
	}
	switch {
	case rules.Value("capture") == "passing":
		row.Add(piece(engine.Yellow, art.Toppled), piece(engine.Blue, art.Toppled))
	case rules.Value("marked-squares") == "plain":
		row.Add(piece(lid.colour, art.Upright))
	case art.ShapeFor(rules) == art.CounterShape:
		row.Add(piece(engine.Red, art.Upright), k.TextOfSize(fmt.Sprint("+", rules.CaptureBonus), 18/k.TextScale).Bold().Lines(1))
	default:
		row.Add(k.Star(true, side))
	}
	row.Add(kit.Spring())
	return row
}

func (s *screen) buildGames() fyne.CanvasObject {
	k := s.Kit()
	cards := k.Grid(8, 128)
	for _, preset := range engine.AllPresets() {
		cards.Add(s.buildGame(preset))
	}
	cards.Add(s.buildMore())
	return cards
}

func (s *screen) buildGame(preset engine.Preset) fyne.CanvasObject {
	k, w, lid := s.Kit(), s.Words(), lids[preset]
	choice, _ := s.Data().FindRules(preset.String())
	name, length := w.Preset(choice.Key), k.Note("\u00a0").Bold().Centre().Colour(k.Theme.Accent).Lines(1)
	if most := largestBoard(choice.Rules).Seats().Len(); most < seated(s.choices.Seats).Len() {
		length.SetText(w.N("newgame.at_most", most))
	} else {
		s.tellLength(setupOf(choice.HouseRules, fitted(choice.Rules, s.choices)), length)
	}
	picture := lidPicture(k, choice.Rules)
	content := card(k, name, k.Theme.Seat(lid.colour), picture, w.T("newgame.line."+choice.Key), length)
	return k.Tile(name, choice == s.chosen, content, func() { s.chooseRules(choice) })
}

func card(k *kit.Kit, name string, shades themes.SeatColors, picture fyne.CanvasObject, line string, foot fyne.CanvasObject) fyne.CanvasObject {
	band := kit.Layers(k.Plate(shades.Main, shades.Dark), k.Pad(2, 2, k.TextOfSize(name, 14).Bold().Centre().Colour(shades.OnMain).Lines(1)))
	return k.Pad(6, 6, k.Column(3,
		band, k.Sized(0, 66, kit.Layers(k.Plate(scene.Mix(k.Theme.Raised, shades.Main, 0.3), shades.Main), picture)), k.Sized(0, 34*k.TextScale, k.TextOfSize(line, 11.5).Centre().Lines(2)), foot,
	))
}

// buildMore leads to the house rules, and shows those that are chosen.
func (s *screen) buildMore() fyne.CanvasObject {
	k, w := s.Kit(), s.Words()
	line, length, chosen := w.T("newgame.more_line"), k.Note("\u00a0").Bold().Centre().Colour(k.Theme.Accent).Lines(1), s.chosen.Key != s.chosen.Rules.Base.String()
	if chosen {
		line = s.nameOf(s.chosen)
		s.tellLength(s.setup(), length)
	}
	shades := themes.SeatColors{Main: k.Theme.Muted, Dark: k.Theme.Muted, OnMain: k.Theme.Panel}
	picture := k.Centred(44, 44, k.Icon(theme.DocumentCreateIcon(), theme.ColorNamePrimary))
	return k.Tile(w.T("newgame.more"), chosen, card(k, w.T("newgame.more"), shades, picture, line, length), s.openMore)
}

func (s *screen) nameOf(choice houserules.Choice) string {
	return rulebook.Name(s.Words(), choice.Rules, narrate.Printable(choice.Label()))
}

func (s *screen) openMore() {
	s.Open(func(m *kit.Modal) kit.Sheet {
		k, w := s.Kit(), s.Words()
		shelf := func(title string, choices []houserules.Choice) fyne.CanvasObject {
			if len(choices) == 0 {
				return nil
			}
			tiles := k.Grid(8, 230)
			for _, choice := range choices {
				about := w.N("newgame.kept", len(choice.Rules.Changes()), words.Args{"Preset": w.Preset(choice.Rules.Base.String())})
				text := k.Column(0, k.Text(s.nameOf(choice)).Bold(), k.Note(about))
				content := k.Pad(10, 8, k.Row(8, k.Pawn(lids[choice.Rules.Base].colour, 40), kit.Grow(text)))
				tiles.Add(k.Tile(s.nameOf(choice), choice == s.chosen, content, m.Then(func() { s.chooseRules(choice) })))
			}
			return k.Column(6, k.Section(title), tiles)
		}
		edit := w.T("newgame.house")
		if s.chosen.Name != "" {
			edit = w.T("newgame.edit")
		}
		return kit.Sheet{
			Title: w.T("newgame.more_line"), Width: 780,
			Body: k.Pad(0, 4, k.Column(10, shelf(w.T("newgame.ours"), s.Data().Rules.Kept), shelf(w.T("newgame.ready"), rulebook.ReadyMade()))),
			Buttons: []fyne.CanvasObject{
				k.Button(edit, m.Then(s.editRules)).WithIcon(theme.DocumentCreateIcon()), kit.Spring(), k.Button(w.T("common.cancel"), m.Close),
			},
		}
	})
}
