// Probe is the program with a stopwatch in its window: it prints the
// microseconds that each drawn frame took, from its tick to the next. With the
// single argument "bare" it is instead an empty Fyne window, to compare with.
// With "look" as its first argument it prints what the table asks for, and where to click.
// With "focus" it moves the focus to the controls that its input names.
package main

import (
	"fmt"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"

	"parcheesi/ui"
)

func main() {
	about := fyne.AppMetadata{Name: "Parcheesi", ID: "app.parcheesi.Probe", Migrations: map[string]bool{"fyneDo": true}}
	app.SetMetadata(about)
	if slices.Equal(os.Args[1:], []string{"bare"}) {
		window := app.New().NewWindow(about.Name)
		window.SetContent(widget.NewLabel("bare"))
		window.Resize(fyne.NewSize(1280, 800))
		window.ShowAndRun()
		return
	}
	args, observe := os.Args[1:], watch
	if mode, found := map[string]func(fyne.Window){"look": report, "focus": focusOnRequest}[args[0]]; found {
		args, observe = args[1:], mode
	}
	os.Exit(ui.Main(args, about, func() fyne.App {
		running := app.New()
		// From another goroutine, this waits until the window's loop runs.
		go fyne.Do(func() { observe(running.Driver().AllWindows()[0]) })
		return running
	}))
}

// witness learns that a frame is drawn: before each, Fyne asks everything for its size.
type witness struct {
	widget.Separator
	asked bool
}

func (w *witness) MinSize() fyne.Size {
	w.asked = true
	return fyne.Size{}
}

func watch(window fyne.Window) {
	seen := &witness{}
	seen.ExtendBaseWidget(seen)
	root := window.Content().(*fyne.Container)
	root.Objects = append(root.Objects, seen)
	last := time.Now()
	everyFrame(func() {
		now := time.Now()
		if seen.asked {
			fmt.Println(now.Sub(last).Microseconds())
		}
		seen.asked, last = false, now
	})
}

func everyFrame(tick func()) {
	(&fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { tick() }}).Start()
}
