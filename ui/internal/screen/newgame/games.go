package newgame

import (
	"fmt"
	"image"
	"image/draw"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/themes"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// gamesHeading says in a line what the chosen game is, which spares the tiles that.
func (s *screen) gamesHeading() fyne.CanvasObject {
	k, w, base := s.Kit(), s.Words(), s.chosen.Rules.Base.String()
	line := w.T("rules.summary." + base)
	if s.chosen.Key != base {
		line = w.N("newgame.kept", len(s.chosen.Rules.Changes()), words.Args{"Preset": w.Preset(base)})
	}
	return k.Section(w.T("newgame.rules"), k.TextOfSize(line, 13))
}

func (s *screen) gameTiles() fyne.CanvasObject {
	tiles := s.Kit().Grid(12, 172)
	for _, o := range s.offers {
		tiles.Add(s.gameTile(o))
	}
	return tiles
}

func (s *screen) gameTile(o houserules.Choice) fyne.CanvasObject {
	const side = 62
	k, w := s.Kit(), s.Words()
	name := rulebook.Name(w, o.Rules, narrate.Printable(o.Label()))
	setup := setupOf(o.HouseRules, fitted(o.Rules, s.choices))
	// A space holds the line until the length is known.
	length := k.Note("\u00a0").Bold().Colour(k.Theme.Accent).Lines(2)
	if most := largestBoard(o.Rules).Seats().Len(); most < seated(s.choices.Seats).Len() {
		length.SetText(w.N("newgame.at_most", most))
	} else {
		s.tellLength(setup, "newgame.minutes", length.SetText)
	}
	look, options := k.Theme, art.OptionsFor(setup.Rules, setup.Rules.Board.Seats())
	picture := k.Picture(fmt.Sprint("box ", o.Rules.Base, o.Rules.Dice, options), func(px, _ int) image.Image {
		return boxLid(px, look, options, o.Rules)
	})
	text := k.Column(0, k.TextOfSize(name, 15).Bold().Lines(2), length)
	return k.Tile(name, o == s.chosen, k.Pad(8, 8, k.Row(8, k.Sized(side, side, picture), kit.Grow(text))), func() {
		s.chosen, s.choices.Rules = o, o.Key
		s.refit()
	})
}

// presetDice gives each game dice of its own on its tile.
var presetDice = map[engine.Preset]dice.Look{
	engine.Classic: dice.Ivory, engine.Extreme: dice.Midnight, engine.American: dice.Ruby, engine.Parchis: dice.Amber,
	engine.Ludo: dice.Sapphire, engine.Mensch: dice.Ebony,
}

// boxLid paints a game's board, with its dice lying on a corner.
func boxLid(px int, look themes.Theme, options art.BoardOptions, rules engine.Rules) image.Image {
	lid, board, die := image.NewRGBA(image.Rect(0, 0, px, px)), art.Board(max(px*15/16, 1), look, options), max(px*9/20, 1)
	draw.Draw(lid, lid.Rect, board, image.Point{}, draw.Src)
	for i, face := range map[engine.DiceCount][]int{1: {6}, 2: {2, 5}}[rules.Dice] {
		corner := image.Pt(px-die-i*die*9/10, px-die)
		draw.Draw(lid, lid.Rect.Add(corner), art.Die(die, presetDice[rules.Base], face), image.Point{}, draw.Over)
	}
	return lid
}
