package chooser

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/ui/internal/system/filedialog"
	"parcheesi/ui/internal/uitest/hosttest"
)

type visit struct {
	*hosttest.Rig
	folder, chosen string
}

func open(t *testing.T, saveAs string) *visit {
	v := &visit{Rig: hosttest.New(t), folder: t.TempDir()}
	if err := os.Mkdir(filepath.Join(v.folder, "sub"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"old.toml", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(v.folder, name), []byte("kept"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	Open(v.Host, Request{Extension: ".toml", SaveAs: saveAs, Folder: v.folder}, func(path string) { v.chosen = path })
	return v
}

func (v *visit) want(t *testing.T, parts ...string) {
	t.Helper()
	v.Await("a choice", func() bool { return v.chosen != "" })
	if want := filepath.Join(append([]string{v.folder}, parts...)...); v.chosen != want || v.SheetOpen() {
		t.Errorf("chose %q, want %q", v.chosen, want)
	}
}

func TestAMissingFileOrFolderIsNamed(t *testing.T) {
	v := open(t, "")
	for typed, complaint := range map[string]string{"nothing": "no file called “nothing.toml”", "no/where": "does not exist", "sub": "is a folder"} {
		v.Fill("File name", typed)
		v.Press(fyne.KeyReturn)
		v.Expect(complaint)
		if v.chosen != "" {
			t.Errorf("%q gives %q", typed, v.Texts())
		}
	}
	v.Fill("File name", ` "`+filepath.Join(v.folder, "notes.txt")+`" `)
	v.Press(fyne.KeyReturn)
	v.want(t, "notes.txt")
}

func TestSavingAsksBeforeItReplacesAndNeverTouchesTheFile(t *testing.T) {
	v := open(t, "new.toml")
	v.Fill("File name", "old")
	v.Press(fyne.KeyReturn)
	v.Expect("Replace")
	v.Press(fyne.KeyReturn)
	if v.chosen != "" {
		t.Fatal("two presses of Enter replaced a file")
	}
	v.Tap("Save")
	v.Expect("Replace")
	v.Tap("Replace")
	v.want(t, "old.toml")
	if text, _ := os.ReadFile(v.chosen); string(text) != "kept" {
		t.Errorf("the file holds %q", text)
	}
}

// viaSystem has the system's dialog answer with a name in the folder, or none, or fail.
func viaSystem(t *testing.T, name string, failure error) *visit {
	v := open(t, "")
	v.Press(fyne.KeyEscape)
	v.FileDialog = func(_ context.Context, request filedialog.Request) (string, error) {
		if name == "" {
			return "", failure
		}
		return filepath.Join(request.Folder, name), nil
	}
	Open(v.Host, Request{Extension: ".toml", SaveAs: "new.toml", Folder: v.folder}, func(path string) { v.chosen = path })
	v.Await("the answer", func() bool { return !v.Shows("the window that has opened") })
	return v
}

func TestTheSystemsDialogComesFirstAndTheSheetOnlyWithoutOne(t *testing.T) {
	viaSystem(t, "old.toml", nil).want(t, "old.toml")
	viaSystem(t, "fresh", nil).want(t, "fresh.toml")
	if v := viaSystem(t, "", nil); v.SheetOpen() || v.chosen != "" {
		t.Errorf("cancelling leaves %q", v.Texts())
	}
	v := viaSystem(t, "", errors.New("no portal"))
	v.Press(fyne.KeyReturn)
	v.want(t, "new.toml")
}

func TestAnExtensionThatTheSystemDidNotSeeNeverReplacesAFileUnasked(t *testing.T) {
	v := viaSystem(t, "old", nil)
	if v.chosen != "" {
		t.Fatal("it did not ask")
	}
	v.Tap("Replace")
	v.want(t, "old.toml")
}

func TestAFileThatIsChosenAfterCancelInTheGameStillCounts(t *testing.T) {
	v, answer := open(t, ""), make(chan string)
	v.Press(fyne.KeyEscape)
	v.FileDialog = func(context.Context, filedialog.Request) (string, error) { return <-answer, nil }
	Open(v.Host, Request{Extension: ".toml"}, func(path string) { v.chosen = path })
	v.Tap("Cancel")
	answer <- filepath.Join(v.folder, "old.toml")
	v.want(t, "old.toml")
}
