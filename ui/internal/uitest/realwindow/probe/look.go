package main

import (
	"encoding/json"
	"os"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/uitest/realwindow/sight"
	"parcheesi/ui/internal/widget/board"
	"parcheesi/ui/internal/widget/kit"
)

// report prints a [sight.Sight] as a line of JSON whenever it changes.
func report(window fyne.Window) {
	var last sight.Sight
	out := json.NewEncoder(os.Stdout)
	everyFrame(func() {
		if now := look(window); now != last {
			last = now
			_ = out.Encode(now) // it fails only once nobody is reading
		}
	})
}

func look(window fyne.Window) (seen sight.Sight) {
	var b *board.Board
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *board.Board:
			b = object
		case *kit.Button:
			seen.Roll = seen.Roll || object.Name() == "Roll" && !object.Disabled()
			seen.Move = seen.Move || object.Name() == "Hint" && !object.Disabled()
		case *fyne.Container:
			children = object.Objects
		case *kit.Live:
			children = object.CreateRenderer().Objects()
		case *kit.Box:
			children = object.CreateRenderer().Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	walk(window.Content())
	if b == nil || b.Size().IsZero() || !seen.Roll && !seen.Move {
		return sight.Sight{}
	}
	// Fyne counts from below the menu bar, which the content stands under.
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	corner.Y += window.Content().Position().Y - fyne.CurrentApp().Driver().AbsolutePositionForObject(window.Content()).Y
	inWindow := func(at fyne.Position) sight.Point {
		return sight.Point{X: int(corner.X + at.X), Y: int(corner.Y + at.Y)}
	}
	if seen.Roll {
		seen.Dice = inWindow(b.DicePoint())
		return seen
	}
	for pawn := range seen.Pawns {
		seen.Pawns[pawn] = inWindow(b.PawnPoint(engine.Pawn(pawn)))
	}
	seen.Offer = inWindow(b.OfferPoint(0))
	return seen
}
