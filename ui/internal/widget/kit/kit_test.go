package kit_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

// show opens a narrow sheet with the body, and focuses the body's first control.
func show(t *testing.T, body func(k *kit.Kit) fyne.CanvasObject) (*hosttest.Rig, *kit.Modal) {
	r := hosttest.New(t)
	m := r.Open(func(*kit.Modal) kit.Sheet { return kit.Sheet{Body: body(r.Kit()), Width: 240, Height: 300} })
	r.Press(fyne.KeyTab)
	return r, m
}

func TestTextWrapsWithinItsWidthAndLosesNothing(t *testing.T) {
	for _, text := range []string{
		"**a** sentence of several short words that has to take more than one line",
		strings.Repeat("Wide", 30), strings.Repeat("e\u0301", 90), "two\n\nparagraphs",
	} {
		var wrapped *kit.Text
		r, _ := show(t, func(k *kit.Kit) fyne.CanvasObject { wrapped = k.Text(text); return wrapped })
		var lines []string
		for _, line := range hosttest.Find[*canvas.Text](r) {
			lines = append(lines, line.Text)
			if line.MinSize().Width > wrapped.Size().Width+1 || strings.HasPrefix(line.Text, "\u0301") {
				t.Errorf("%q is too wide, or begins within a letter", line.Text)
			}
		}
		if got, want := strings.Join(strings.Fields(strings.Join(lines, "")), ""), strings.Join(strings.Fields(text), ""); got != want {
			t.Errorf("%q is shown as %q", text, lines)
		}
	}
}

func TestTextPastItsLinesEndsInAnEllipsis(t *testing.T) {
	var long, short *kit.Text
	show(t, func(k *kit.Kit) fyne.CanvasObject {
		long, short = k.Text(strings.Repeat("word ", 50)).Lines(2), k.Text("word").Lines(1)
		return k.Column(0, long, short)
	})
	if !long.Elided() || short.Elided() || long.Size().Height != 2*short.Size().Height {
		t.Errorf("the long text has %v, and the short one %v", long.Size(), short.Size())
	}
}

func TestARowThatIsTooNarrowTakesFromItsWidestFirst(t *testing.T) {
	k := hosttest.New(t).Kit()
	boxes := []fyne.CanvasObject{k.Sized(20, 1, nil), k.Sized(100, 1, nil), k.Sized(300, 1, nil)}
	k.Row(10, boxes...).Resize(fyne.NewSize(200, 10))
	got := []float32{boxes[0].Size().Width, boxes[1].Size().Width, boxes[2].Size().Width}
	if want := []float32{20, 80, 80}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChoiceSkipsDisabledOptionsByKeyAndByClick(t *testing.T) {
	var chosen []int
	r, _ := show(t, func(k *kit.Kit) fyne.CanvasObject {
		options := []kit.Option{{Label: "the first one"}, {Label: "the second one", Disabled: true}, {Label: "the third one"}}
		return k.Choice(options, 0, func(i int) { chosen = append(chosen, i) })
	})
	r.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeySpace)
	r.Tap("the second one")
	r.Tap("the third one")
	if want := []int{2, 0, 2}; !slices.Equal(chosen, want) {
		t.Errorf("chose %v, want %v", chosen, want)
	}
}

func TestTheFocusIsScrolledIntoSightAndStaysThereThroughARebuild(t *testing.T) {
	r, m := show(t, func(k *kit.Kit) fyne.CanvasObject {
		column := k.Column(8)
		for i := range 30 {
			column.Add(k.Button(strconv.Itoa(i), nil))
		}
		return column
	})
	r.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, 20)...)
	m.Rebuild()
	view, button := hosttest.Find[*kit.Scroll](r)[0], r.Control("20").(*kit.Button)
	top := r.App.Driver().AbsolutePositionForObject(button).Y - r.App.Driver().AbsolutePositionForObject(view).Y
	if !button.FocusShown() || top < 0 || top+button.Size().Height > view.Size().Height {
		t.Errorf("the focus is on %q, and the button at %v", r.Focused(), top)
	}
}

func TestASliderStepsByKeyStopsAtItsEndAndJumpsToAClick(t *testing.T) {
	var got []int
	r, _ := show(t, func(k *kit.Kit) fyne.CanvasObject {
		return k.Column(0, k.Slider("volume", 95, func(percent int) { got = append(got, percent) }))
	})
	r.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	r.Tap("volume")
	if !slices.Equal(got, []int{100, 95, 50}) {
		t.Errorf("got %v", got)
	}
}

func TestSentencesLeaveOutBlanksAndKeepANumberWithItsNoun(t *testing.T) {
	if got := kit.Sentences("More", "\u00a0", "9", "captures"); got != "More. 9 captures." {
		t.Errorf("got %q", got)
	}
}
