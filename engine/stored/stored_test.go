package stored

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

type basket struct {
	Fruit []string `toml:"fruit"`
}

var baskets = Spec[basket]{Name: "basket.toml", Format: 1, Limit: 1 << 10, Check: func(b *basket) error {
	if slices.Contains(b.Fruit, "stone") {
		return errors.New("a stone is no fruit")
	}
	return nil
}}

func add(fruit string) func(*basket) error {
	return func(b *basket) error {
		b.Fruit = append(b.Fruit, fruit)
		return nil
	}
}

// program is one running copy.
type program struct {
	*File[basket]
	told []Trouble
}

func run(dir string) *program {
	p := &program{}
	p.File = Open(At(dir, func(t Trouble) { p.told = append(p.told, t) }), baskets)
	return p
}

func (p *program) holds() string { return strings.Join(p.Get().Fruit, " ") }

func (p *program) add(t *testing.T, fruit string) {
	t.Helper()
	if err := p.Update(add(fruit)); err != nil {
		t.Error(err)
	}
}

func folderWith(t *testing.T, text string) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	path = filepath.Join(dir, baskets.Name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir, path
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	var both sync.WaitGroup
	for _, fruit := range []string{"fig", "plum"} {
		both.Go(func() {
			p := run(dir)
			for range 5 {
				p.add(t, fruit)
			}
			p.folder.Flush()
		})
	}
	both.Wait()
	if held := run(dir).holds(); strings.Count(held, "fig") != 5 || strings.Count(held, "plum") != 5 {
		t.Errorf("the file holds %q", held)
	}
}

func TestAFileReadsAsEditorsSaveIt(t *testing.T) {
	dir, _ := folderWith(t, "\uFEFFFormat = 1\r\n\r\nFRUIT = ['fig']\r\n")
	if p := run(dir); p.holds() != "fig" || p.told != nil {
		t.Errorf("it holds %q, and told %v", p.holds(), p.told)
	}
}

func TestADamagedFileIsSetAsideWhole(t *testing.T) {
	for _, text := range []string{"fruit = [", "fruit = 3", "froot = []", "fruit = ['stone']", strings.Repeat("#", 2<<10)} {
		dir, path := folderWith(t, text)
		p := run(dir)
		p.add(t, "fig")
		kept, _ := os.ReadFile(path + ".broken")
		if len(p.told) != 1 || p.told[0].Problem != KeptAside || string(kept) != text || run(dir).holds() != "fig" {
			t.Errorf("%.20q: told %v, kept %.20q", text, p.told, kept)
		}
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const text = "format = 2\nfruit = 'of a new kind'\n"
	dir, path := folderWith(t, text)
	p := run(dir)
	p.add(t, "fig")
	p.add(t, "plum")
	p.folder.Flush()
	if now, _ := os.ReadFile(path); string(now) != text || p.holds() != "fig plum" || len(p.told) != 1 || p.told[0].Problem != Newer {
		t.Errorf("the file is %q, the value %q, and it told %v", now, p.holds(), p.told)
	}
}

func TestAChangeThatCannotBeSavedHoldsAndIsSavedLater(t *testing.T) {
	_, obstacle := folderWith(t, "")
	p := run(obstacle) // a file stands where the folder should be
	p.add(t, "fig")
	if p.holds() != "fig" || len(p.told) != 1 || p.told[0].Problem != NotSaved {
		t.Fatalf("it holds %q, and told %v", p.holds(), p.told)
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	run(obstacle).add(t, "plum")
	p.folder.Flush()
	if held := run(obstacle).holds(); held != "plum fig" || p.told[len(p.told)-1].Problem != Mended {
		t.Errorf("the file holds %q, and it told %v", held, p.told)
	}
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	dir, _ := folderWith(t, "fruit = ['fig']")
	p := run(dir)
	if err := p.Update(add(strings.Repeat("a", 2<<10))); !errors.As(err, new(*SizeError)) {
		t.Errorf("past the limit: %v", err)
	}
	if err := p.Update(add("stone")); err == nil || p.holds() != "fig" || run(dir).holds() != "fig" {
		t.Errorf("%v, and it holds %q", err, p.holds())
	}
}
