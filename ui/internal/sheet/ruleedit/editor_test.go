package ruleedit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/houserules"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/kit"
)

func open(t *testing.T, preset engine.Preset) *hosttest.Rig {
	r := hosttest.New(t)
	Open(r.Host, houserules.Choice{HouseRules: houserules.HouseRules{Rules: preset.Rules()}}, func(string) {})
	return r
}

// choose sets a switch under a topic.
func choose(r *hosttest.Rig, topic, name, value string) {
	r.Tap(topic)
	r.Choose(name, value)
}

func keep(r *hosttest.Rig, name string) string {
	r.Fill("Name your rules", name)
	r.Tap("Keep")
	r.Await("an answer", func() bool {
		return !r.SheetOpen() || r.Shows("a name first") || r.Shows("built-in") || r.Control("Replace") != nil
	})
	kept, _ := houserules.At(r.DataDir).Find(name)
	return kept.Rules.String()
}

func TestAContradictionCannotBeChosenAndTheEditorSaysWhy(t *testing.T) {
	r := open(t, engine.Classic)
	choose(r, "Capturing", "Mercy", "On")
	if !r.Shows("Only when “Capture by” is Passing too.") || r.Shows("Changed") {
		t.Errorf("got %q", r.Texts())
	}
	choose(r, "Capturing", "Capture by", "Passing too")
	choose(r, "Capturing", "Mercy", "On")
	if got := keep(r, "Kind"); got != "classic+capture=passing+mercy=on" {
		t.Errorf("kept %s", got)
	}
}

func TestRulesNeedANameOfTheirOwn(t *testing.T) {
	r := open(t, engine.Classic)
	for name, complaint := range map[string]string{"  ": "a name first", "EXTREME": "built-in"} {
		keep(r, name)
		if !r.Shows(complaint) || r.Focused() != "Name your rules" {
			t.Errorf("%q gives %q", name, r.Texts()[:9])
		}
	}
}

func TestOtherRulesOfTheSameNameAreReplacedOnlyOnRequest(t *testing.T) {
	r := open(t, engine.Parchis)
	if _, err := r.Library.KeepRules(houserules.HouseRules{Name: "Ours", Rules: engine.Extreme.Rules()}, ""); err != nil {
		t.Fatal(err)
	}
	if got := keep(r, "ours"); got != "extreme" {
		t.Errorf("replaced by %s without asking", got)
	}
	r.Tap("Replace")
	r.Await("the rules", func() bool { return !r.SheetOpen() })
	if kept, _ := r.Data().Rules.Find("ours"); kept.Rules != engine.Parchis.Rules() {
		t.Errorf("kept %s", kept.Rules)
	}
}

func TestAnotherPresetAsksBeforeItDropsChanges(t *testing.T) {
	r := open(t, engine.Classic)
	r.Tap("Extreme")
	choose(r, "Capturing", "Mercy", "On")
	r.Tap("American")
	r.Tap("Cancel")
	if got := keep(r, "Ours"); got != "extreme+mercy=on" {
		t.Errorf("kept %s", got)
	}
}

func TestExportedRulesAreImportedByACousinAndABadFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ours.toml")
	r := open(t, engine.Extreme)
	choose(r, "Blockades", "Passing a bench blockade", "Wall")
	r.Fill("Name your rules", "Ours")
	r.Tap("Export…")
	r.Fill("File name", path)
	r.Tap("Save")
	r.Await("the file", func() bool { return textfile.Exists(path) })

	cousin := open(t, engine.Classic)
	bad := filepath.Join(t.TempDir(), "bad.toml")
	if err := os.WriteFile(bad, []byte("base = 'classic'\ndice = 3"), 0o600); err != nil {
		t.Fatal(err)
	}
	cousin.Tap("Import…")
	cousin.Fill("File name", bad)
	cousin.Tap("Open")
	cousin.Expect("1, 2")
	cousin.Tap("OK")
	cousin.Tap("Import…")
	cousin.Fill("File name", path)
	cousin.Tap("Open")
	cousin.Await("the rules", func() bool {
		return cousin.Control("Keep") != nil && cousin.Control("Name your rules").(*kit.Entry).Text == "Ours"
	})
	cousin.Tap("Keep")
	cousin.Await("the end", func() bool { return !cousin.SheetOpen() })
	if kept, _ := houserules.At(cousin.DataDir).Find("Ours"); kept.Rules.String() != "extreme+bench-blockade=wall" {
		t.Errorf("kept %s", kept.Rules)
	}
}

func TestEveryWayOutAsksBeforeAnEditIsLost(t *testing.T) {
	for way, leave := range map[string]func(*hosttest.Rig){
		"Escape":   func(r *hosttest.Rig) { r.Press(fyne.KeyEscape) },
		"Close":    func(r *hosttest.Rig) { r.Tap("Close") },
		"Cancel":   func(r *hosttest.Rig) { r.Tap("Cancel") },
		"quitting": func(r *hosttest.Rig) { r.Kit().AskToClose(r.Kit().CloseSheets) },
	} {
		r := open(t, engine.Classic)
		r.Tap("Extreme")
		leave(r)
		if r.SheetOpen() {
			t.Errorf("%s asks though nothing was changed", way)
		}
		r = open(t, engine.Extreme)
		choose(r, "Capturing", "Mercy", "On")
		leave(r)
		if r.Focused() != "Go on editing" {
			t.Fatalf("%s does not ask: %q", way, r.Texts())
		}
		r.Press(fyne.KeyEscape)
		if !r.Shows("Changed") {
			t.Errorf("after %s and a second thought the edit is gone", way)
		}
		leave(r)
		r.Tap("Lose them")
		if r.SheetOpen() {
			t.Errorf("after %s the editor stays", way)
		}
	}
}

func TestAnImportAsksBeforeItReplacesAnEdit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "theirs.toml")
	if err := (houserules.HouseRules{Name: "Theirs", Rules: engine.Parchis.Rules()}).WriteFile(path); err != nil {
		t.Fatal(err)
	}
	r := open(t, engine.Extreme)
	choose(r, "Capturing", "Mercy", "On")
	r.Tap("Import…")
	r.Fill("File name", path)
	r.Tap("Open")
	r.Expect("Go on editing")
	r.Tap("Go on editing")
	if got := keep(r, "Ours"); got != "extreme+mercy=on" {
		t.Errorf("kept %s", got)
	}
}

func TestEverySwitchOfEveryGameIsWordedUnderATopicAndFitsTheSmallestWindow(t *testing.T) {
	r := hosttest.New(t, hosttest.Cramped)
	r.Shrink()
	for _, preset := range engine.AllPresets() {
		Open(r.Host, houserules.Choice{HouseRules: houserules.HouseRules{Rules: preset.Rules()}}, func(string) {})
		r.Kit().Focus(hosttest.Find[*kit.List](r)[0])
		var texts []string
		for range rulebook.Topics() {
			r.CheckFit()
			texts = append(texts, r.Texts()...)
			r.Press(fyne.KeyDown)
		}
		for _, s := range engine.AllSwitches() {
			if !slices.Contains(texts, switchName(rulebook.Words(r.Words(), preset.Rules()), s)) {
				t.Errorf("%s lacks %s", preset, s)
			}
		}
		if i := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, "rules.") }); i >= 0 {
			t.Errorf("%s shows %q", preset, texts[i])
		}
		r.Press(fyne.KeyEscape)
	}
}

func TestTheTurnOrderIsNamedAsItLooksOnTheBoard(t *testing.T) {
	for preset, want := range map[engine.Preset]string{
		engine.Classic: "classic+turn-order=counterclockwise", engine.Ludo: "ludo+turn-order=clockwise",
	} {
		r := open(t, preset)
		choose(r, "Your turn", "Turn order", "Counterclockwise")
		if got := keep(r, "Ours"); got != want {
			t.Errorf("kept %s, want %s", got, want)
		}
	}
}

func TestWhatABoardLacksIsSaidToBeSo(t *testing.T) {
	r := open(t, engine.Mensch)
	choose(r, "The table", "Seats at the board", "6")
	if !r.Shows("6: not on this game's board.") || r.Shows("Changed") {
		t.Errorf("got %q", r.Texts())
	}
}

func TestBritishLudoCanBeWrittenAndASwitchThatFollowsIsNamed(t *testing.T) {
	r := open(t, engine.Ludo)
	choose(r, "Blockades", "Blockades", "On the track")
	if !r.Shows("Changed with it: Pairs are safe: Off") {
		t.Errorf("got %q", r.Texts())
	}
	choose(r, "Capturing", "Marked squares", "Plain")
	choose(r, "Rolling again", "A capture rolls again", "Off")
	if got, want := keep(r, "British"), "ludo+marked-squares=plain+blockade=track+safe-pairs=off+capture-rolls-again=off"; got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func BenchmarkChangingASwitch(b *testing.B) {
	e := &editor{Host: hosttest.New(b).Host, draft: houserules.HouseRules{Rules: engine.Classic.Rules()}}
	e.modal = e.Open(e.build)
	for b.Loop() {
		e.change(engine.Extreme.Rules())
	}
}
