package seats

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// Card edits one seat's choice in place.
type Card struct {
	Host   *host.Host
	Seat   engine.Seat
	Choice *settings.Seat
	// MayBeEmpty offers Nobody too.
	MayBeEmpty bool
	// Narrow shows one value of each choice at a time, so that six cards fit in a row.
	Narrow bool
	// Changed has to build the card again, and PickPerson to open the choice of who sits here.
	Changed, PickPerson func()
}

// Build returns the card, whose controls are in the seat's own colour. It has no plate behind it.
func (c Card) Build(k *kit.Kit) fyne.CanvasObject {
	shades, tinted := k.Theme.Seat(c.Seat), *k
	if c.Choice.Player == settings.Nobody {
		shades.Main, shades.Dark, shades.OnMain = k.Theme.Muted, k.Theme.Line, k.Theme.Panel
	}
	tinted.Theme.Accent, tinted.Theme.OnAccent = shades.Main, shades.OnMain
	k = &tinted

	form, line := k.Column(7, c.kind(k)), k.Note(c.line(k.Words)).Lines(2)
	switch c.Choice.Player {
	case settings.Person:
		form.Add(c.person(k), c.die(k))
	case settings.Computer:
		form.Add(k.Sized(0, k.ControlHeight()/k.Zoom, c.level(k)), c.character(k))
	}
	return k.Column(8, c.band(k, shades, line), form)
}

// line says who sits here, or asks for a name while there is none.
func (c Card) line(w words.Words) string {
	name := strings.TrimSpace(c.Choice.Name)
	switch {
	case c.Choice.Player == settings.Nobody:
		return w.T("seats.empty")
	case c.Choice.Player == settings.Computer:
		return cmp.Or(w.Habit(c.Choice.Character), w.T("seats.plain"))
	case name == "":
		return w.T("seats.person")
	}
	return w.T("seats.named", words.Args{"Name": narrate.Printable(name)})
}

// band is the head of the card: the pawn, its colour's name and a line on the player.
func (c Card) band(k *kit.Kit, shades themes.SeatColors, line *kit.Text) fyne.CanvasObject {
	plate, ink := k.Plate(shades.Main, shades.Dark), shades.OnMain
	if c.Choice.Player == settings.Nobody {
		plate, ink = k.Plate(k.Theme.Background, k.Theme.Line), k.Theme.Muted
	}
	line.Colour(ink)
	colour := func(size float32) *kit.Text {
		return k.TextOfSize(k.Words.Colour(c.Seat), size).Bold().Colour(ink).Lines(1)
	}
	if c.Narrow {
		top := k.Row(0, c.pawn(k, 52), kit.Grow(colour(17)))
		return kit.Layers(plate, k.Sized(0, 58+34*k.TextScale, k.Column(0, k.Pad(2, 1, top), k.Pad(7, 0, line))))
	}
	return kit.Layers(plate, k.Sized(0, 92, k.Row(0, c.pawn(k, 88), kit.Grow(k.Column(0, colour(19), line)), k.Sized(8, 0, nil))))
}

// pawn returns the seat's pawn, or the animal that sits there.
func (c Card) pawn(k *kit.Kit, side float32) fyne.CanvasObject {
	if animal := cast.Playing(c.Choice.Character); c.Choice.Player == settings.Computer && animal != cast.Nobody {
		return k.Sized(side, side, k.Centred(side-8, side-8, k.Portrait(animal, cast.Calm, side-8)))
	}
	pose := art.Upright
	if c.Choice.Player == settings.Nobody {
		pose = art.Toppled
	}
	return k.Sprite("pawn "+c.Seat.String()+strconv.Itoa(int(pose)), side, func(px int) *image.RGBA {
		return art.Pawn(px, k.Theme, c.Seat, pose)
	})
}

// pick returns a control for one of a few values: all of them in a strip, or on a narrow card a stepper.
func pick[T comparable](c Card, k *kit.Kit, name string, values []T, place *T, label func(T) string) fyne.CanvasObject {
	set := func(value T) {
		*place = value
		c.Changed()
	}
	if !c.Narrow {
		return kit.Pick(k, values, *place, label, set)
	}
	return k.Stepper(k.Words.T(name), k.TextOfSize(label(*place), 13).Bold().Lines(1), func(direction int) {
		set(kit.Next(values, *place, direction))
	})
}

func (c Card) kind(k *kit.Kit) fyne.CanvasObject {
	kinds := []settings.Player{settings.Person, settings.Computer}
	if c.MayBeEmpty {
		kinds = append(kinds, settings.Nobody)
	}
	return pick(c, k, "seats.kind", kinds, &c.Choice.Player, func(kind settings.Player) string { return k.Words.T("seats.player." + string(kind)) })
}

func (c Card) level(k *kit.Kit) fyne.CanvasObject {
	return pick(c, k, "seats.level", settings.Levels(), &c.Choice.Level, k.Words.Level)
}

func (c Card) person(k *kit.Kit) fyne.CanvasObject {
	player, known := c.Host.People().Named(c.Choice.Name)
	if !known {
		player = household.Player{Name: c.Choice.Name}
	}
	player.Colour = household.ColourOf(c.Seat)
	name := PersonName(k.Words, player)
	return Chip(k, k.Words.T("players.switch", words.Args{"Name": name}), player, name, c.PickPerson)
}

func (c Card) die(k *kit.Kit) fyne.CanvasObject {
	look := dice.LookOf(c.Seat, c.Choice.Die)
	value := k.Sprite("die "+string(look)+"5", 30, func(px int) *image.RGBA { return art.Die(px, look, 5) })
	if !c.Narrow {
		value = k.Row(6, value, k.Text(k.Words.Die(string(look))).Lines(1))
	}
	return k.Stepper(k.Words.T("seats.die"), value, func(direction int) {
		c.Choice.Die = kit.Next(dice.Looks(), look, direction)
		c.Changed()
	})
}
