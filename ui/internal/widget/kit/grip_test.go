package kit_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

// dragOn puts a finger near an object's corner, and slides it up.
func dragOn(r *hosttest.Rig, object fyne.CanvasObject, distance float32) {
	test.Drag(r.Window.Canvas(), r.App.Driver().AbsolutePositionForObject(object).AddXY(20, 15), 0, -distance)
}

func TestDraggingAPageScrollsItAndASlipStillPresses(t *testing.T) {
	var (
		first   *kit.Button
		presses int
	)
	r, _ := show(t, func(k *kit.Kit) fyne.CanvasObject {
		first = k.Button("first", func() { presses++ })
		return k.Column(0, first, k.Sized(0, 2000, nil))
	})
	page := hosttest.Find[*kit.Scroll](r)[0]
	dragOn(r, first, 4)
	if presses != 1 {
		t.Errorf("a slip pressed %d times", presses)
	}
	dragOn(r, first, 100)
	if page.Offset() != 104 || presses != 1 {
		t.Errorf("it is scrolled by %v, after %d presses", page.Offset(), presses)
	}
}

func TestDraggingAListBringsLaterRowsAndASlipSelects(t *testing.T) {
	var list *kit.List
	r, _ := show(t, func(k *kit.Kit) fyne.CanvasObject {
		list = k.List(40, func(i int) fyne.CanvasObject { return k.Text("row " + strconv.Itoa(i)) })
		list.OnSelected = func(int) {}
		return k.Sized(0, 160, list)
	})
	list.Reset(100, -1)
	dragOn(r, list, 2000)
	if !r.Shows("row 50") || list.Selected() != -1 {
		t.Errorf("row %d is selected of %q", list.Selected(), r.Texts())
	}
	dragOn(r, list, 3)
	if list.Selected() != 50 {
		t.Errorf("row %d is selected", list.Selected())
	}
}
