package seats

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

func titleOf(w words.Words, animal cast.Animal) string {
	return cmp.Or(animal.Title(w), w.T("cast.plain"))
}

// character returns the button that names the seat's animal, and opens the choice of another.
func (c Card) character(k *kit.Kit) fyne.CanvasObject {
	animal := cast.Playing(c.Choice.Character)
	label := titleOf(k.Words, animal)
	if c.Narrow {
		label = cmp.Or(animal.Name(k.Words), label)
	}
	return k.Button(label, c.chooseAnimal).WithIcon(theme.MenuDropDownIcon())
}

// chooseAnimal opens a sheet of portraits, on which the one that has the seat dances.
func (c Card) chooseAnimal() {
	c.Host.Open(func(m *kit.Modal) kit.Sheet {
		k, w := c.Host.Kit(), c.Host.Words()
		tile := func(animal cast.Animal, side float32) fyne.CanvasObject {
			chosen, mood := cast.Playing(c.Choice.Character) == animal, cast.Calm
			if chosen {
				mood = cast.Dancing
			}
			about := k.Column(2, k.Text(titleOf(w, animal)).Bold().Lines(2), k.Note(cmp.Or(animal.Habit(w), w.T("seats.plain"))).Lines(3))
			return k.Tile(titleOf(w, animal), chosen, k.Pad(4, 4, k.Row(6, k.Portrait(animal, mood, side), kit.Grow(about))), m.Then(func() {
				c.Choice.Character = string(animal)
				c.Changed()
			}))
		}
		var tiles []fyne.CanvasObject
		for _, animal := range cast.All() {
			tiles = append(tiles, tile(animal, 80))
		}
		return kit.Sheet{
			Title: w.T("cast.choose", words.Args{"Colour": w.Colour(c.Seat)}), Width: 860,
			Body:    k.Column(8, k.Grid(8, 200, tiles...), tile(cast.Nobody, 44)),
			Buttons: []fyne.CanvasObject{k.Button(w.T("common.cancel"), m.Close)},
		}
	})
}
