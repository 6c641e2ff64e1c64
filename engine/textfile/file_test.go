package textfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
)

type basket struct {
	Fruit []string `toml:"fruit,omitempty"`
	Bags  []bag    `toml:"bag,omitempty"`
}

type bag struct {
	Size uint8 `toml:"size"`
	Tags []struct {
		Text string `toml:"text"`
	} `toml:"tag,omitempty"`
}

var baskets = StructSpec("basket.toml", 1, 1<<10, func(b *basket, c Checker) {
	for i := range b.Fruit {
		b.Fruit[i] = OneOf(c, "fruit", b.Fruit[i], "fig", "plum")
	}
	b.Fruit = slices.DeleteFunc(b.Fruit, func(fruit string) bool { return fruit == "" })
})

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run starts a running copy.
func run(dir string) *File[basket] {
	f := NewFile(dir, baskets)
	f.Sync()
	return f
}

func add(t *testing.T, f *File[basket], fruit string) {
	t.Helper()
	err := f.Edit(func(b *basket) error {
		b.Fruit = append(b.Fruit, fruit)
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	f.Sync()
}

func holds(f *File[basket]) string { return strings.Join(f.Get().Fruit, " ") }

func folderWith(t *testing.T, text string) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	path = filepath.Join(dir, baskets.Name)
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return dir, path
}

func content(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	var both sync.WaitGroup
	for _, fruit := range []string{"fig", "plum"} {
		both.Go(func() {
			f := run(dir)
			for range 5 {
				add(t, f, fruit)
			}
		})
	}
	both.Wait()
	if held := holds(run(dir)); strings.Count(held, "fig") != 5 || strings.Count(held, "plum") != 5 {
		t.Errorf("the file holds %q", held)
	}
}

func TestAFileReadsAsEditorsSaveIt(t *testing.T) {
	dir, _ := folderWith(t, "\uFEFFFormat = 1\r\n\r\nFRUIT = [ # ours\r\n  'Fig',\r\n\r\n  \"plum\"\r\n]\r\n[[BAG]]\r\nsize = 2")
	if f := run(dir); holds(f) != "fig plum" || f.Get().Bags[0].Size != 2 || len(f.Troubles()) > 0 {
		t.Errorf("it holds %v, and told %v", f.Get(), f.Troubles())
	}
}

func TestAWrongLineCostsOnlyItselfAndIsNamedWithItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"sise = 3":          "“sise” is not a known key",
		"size = 300":        "“size” cannot be “300”",
		"size = -1":         "“size” cannot be “-1”",
		"size = 'big'":      "“size” cannot be “big”",
		"size = big":        `needs quotes round it, as in size = "big"`,
		"size = “big”":      `curly quotes. Use straight ones, as in size = "big"`,
		`size = "C:\Users"`: `backslash cannot stand between double quotes. Use single ones, as in size = 'C:\Users'`,
		"size = 'O'Hara'":   "a quote too many or too few",
		"size 3":            "not written as key = 'text'",
		"size = [3":         "a bracket or heading is missing",
		"size = 'Zo\xeb'":   "not UTF-8",
	} {
		dir, path := folderWith(t, "fruit = ['fig']\n[[bag]]\n"+line+"\n[[bag]]\nsize = 2\n")
		before, f := content(path), run(dir)
		troubles := f.Troubles()
		if holds(f) != "fig" || len(f.Get().Bags) != 2 || f.Get().Bags[1].Size != 2 || len(troubles) != 1 || content(path) != before {
			t.Fatalf("%s: it holds %v, and told %v", line, f.Get(), troubles)
		}
		if got := troubles[0].Cause.Error(); !strings.HasPrefix(got, "Line 3: ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q", line, got)
		}
		add(t, f, "plum")
		if content(path+".broken") != before || holds(run(dir)) != "fig plum" {
			t.Errorf("%s: the line is lost by the next save", line)
		}
	}
}

func TestTheFirstOfTwoEqualKeysStands(t *testing.T) {
	dir, _ := folderWith(t, "fruit = ['fig', 'stone']\n\nFruit = ['plum']")
	f := run(dir)
	if got := fmt.Sprint(f.Troubles()); holds(f) != "fig" || !strings.Contains(got, "Line 3: “fruit” is given twice") ||
		!strings.Contains(got, "Line 1: “fruit” cannot be “stone”. It takes: fig, plum") {
		t.Errorf("it holds %q, and told %v", holds(f), got)
	}
}

func TestWhatStandsUnderAWrongHeadingJoinsNoOtherEntry(t *testing.T) {
	for _, heading := range []string{"[[bog]]", "[[bag"} {
		dir, _ := folderWith(t, "[[bag]]\n"+heading+"\nsize = 2\n[[bag.tag]]\ntext = 'theirs'\n[[bag]]\nsize = 3")
		if got := fmt.Sprint(run(dir).Get().Bags); got != "[{0 []} {3 []}]" {
			t.Errorf("%s gives %s", heading, got)
		}
	}
}

func TestTheLastGoodCopyTakesThePlaceOfADamagedFile(t *testing.T) {
	const good = "fruit = ['fig']\n[[bag]]\nsize = 2\n"
	for name, damaged := range map[string]string{
		"emptied": "", "zeroed": strings.Repeat("\x00", len(good)), "cut between lines": "fruit = ['fig']\n", "cut in a line": "fruit = ['f",
		"overwritten": "PK\x03\x04", "too large": strings.Repeat("#", 2<<10), "deleted": "",
	} {
		for _, running := range []bool{true, false} {
			dir, path := folderWith(t, good)
			f := run(dir)
			check(t, os.WriteFile(path, []byte(damaged), 0o600))
			if name == "deleted" {
				check(t, os.Remove(path))
			}
			if !running {
				f = NewFile(dir, baskets)
			}
			f.Sync()
			troubles := f.Troubles()
			if holds(f) != "fig" || len(f.Get().Bags) != 1 || len(troubles) != 1 || troubles[0].Problem != Restored || content(troubles[0].Aside) != damaged {
				t.Errorf("%s: it holds %v, and told %v", name, f.Get(), troubles)
			}
			if again := run(dir); len(again.Get().Bags) != 1 || len(again.Troubles()) > 0 {
				t.Errorf("%s: the next start has %v, and tells %v", name, again.Get(), again.Troubles())
			}
		}
	}
}

func TestAnEntryThatIsDeletedByHandStaysDeleted(t *testing.T) {
	dir, path := folderWith(t, "[[bag]]\nsize = 1\n[[bag]]\nsize = 2\n")
	add(t, run(dir), "fig")
	check(t, os.WriteFile(path, []byte(strings.Replace(content(path), "[[bag]]\nsize = 2\n", "", 1)), 0o600))
	if f := run(dir); len(f.Get().Bags) != 1 || len(f.Troubles()) > 0 {
		t.Errorf("it holds %v, and told %v", f.Get(), f.Troubles())
	}
}

func TestAnEmptyFileWithNoGoodCopyIsToldOfOnce(t *testing.T) {
	dir, _ := folderWith(t, "")
	if first, second := run(dir).Troubles(), run(dir).Troubles(); len(first) != 1 || first[0].Problem != Lost || len(second) > 0 {
		t.Errorf("it told %v, and then %v", first, second)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const text = "format = 2\nfruit = 'of a new kind'\n"
	dir, path := folderWith(t, text)
	f := run(dir)
	add(t, f, "fig")
	add(t, f, "plum")
	if troubles := f.Troubles(); content(path) != text || holds(f) != "fig plum" || troubles[0].Problem != Newer || len(Unsaved(troubles)) != 1 {
		t.Errorf("the file is %q, the value %q, and it told %v", content(path), holds(f), troubles)
	}
}

func TestAChangeThatCannotBeSavedHoldsAndIsSavedLater(t *testing.T) {
	_, obstacle := folderWith(t, "")
	f := run(obstacle) // a file stands where the folder should be
	add(t, f, "fig")
	if holds(f) != "fig" || len(Unsaved(f.Troubles())) != 1 {
		t.Fatalf("it holds %q, and told %v", holds(f), f.Troubles())
	}
	check(t, os.Remove(obstacle))
	add(t, run(obstacle), "plum")
	f.Sync()
	if held := holds(run(obstacle)); held != "plum fig" || len(f.Troubles()) > 0 {
		t.Errorf("the file holds %q, and it told %v", held, f.Troubles())
	}
}

func TestAFileSystemWithoutLocksStopsNoSave(t *testing.T) {
	defer func(usual func(*flock.Flock) (bool, error)) { tryLock = usual }(tryLock)
	tryLock = func(*flock.Flock) (bool, error) { return false, syscall.ENOLCK }
	dir := t.TempDir()
	f := run(dir)
	add(t, f, "fig")
	if holds(run(dir)) != "fig" || len(f.Troubles()) > 0 {
		t.Errorf("it told %v", f.Troubles())
	}
}

func TestAChangePastTheLimitChangesNothing(t *testing.T) {
	dir, _ := folderWith(t, "fruit = ['fig']")
	f := run(dir)
	err := f.Edit(func(b *basket) error {
		b.Fruit[0] = strings.Repeat("a", 2<<10)
		return nil
	})
	if !errors.As(err, new(*SizeError)) || holds(f) != "fig" {
		t.Errorf("%v, and it holds %.20q", err, holds(f))
	}
}

func TestWritingThroughALinkReplacesItsTarget(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "not there yet")
	if err := os.Symlink(filepath.Base(target), link); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"first", "second"} {
		check(t, Write(link, []byte(text)))
		if _, err := os.Readlink(link); err != nil || content(target) != text {
			t.Errorf("the target holds %q: %v", content(target), err)
		}
	}
}

func FuzzParseTOML(f *testing.F) {
	f.Add("fruit = ['fig']\n[[bag]]\nsize = 2\n[[bag.tag]]\ntext = 'a'\n[x]\ny.z = {a = 1}")
	f.Fuzz(func(t *testing.T, text string) {
		found := baskets.parse(text)
		if written, err := baskets.encode(found.value); found.err == nil && err == nil && baskets.parse(string(written)).flaws != nil {
			t.Errorf("it is written again with flaws:\n%s", written)
		}
	})
}

func TestAFileThatAnotherProgramIsWritingIsNotTakenForDamaged(t *testing.T) {
	dir, path := folderWith(t, "fruit = ['fig']\n")
	f := run(dir)
	check(t, os.Truncate(path, 0))
	defer func(usual func()) { letWriterFinish = usual }(letWriterFinish)
	letWriterFinish = func() { check(t, os.WriteFile(path, []byte("fruit = ['fig', 'plum']\n"), 0o600)) }
	f.Sync()
	if holds(f) != "fig plum" || len(f.Troubles()) > 0 {
		t.Errorf("it holds %q, and told %v", holds(f), f.Troubles())
	}
}
