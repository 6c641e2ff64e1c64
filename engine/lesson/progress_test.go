package lesson

import (
	"os"
	"path/filepath"
	"testing"

	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

func TestTicksAreEachPersonsOwnExceptThoseOfFormatOne(t *testing.T) {
	dir, zoe, sam := t.TempDir(), household.Player{ID: "a1a1a1a1a1a1"}, household.Player{ID: "b2b2b2b2b2b2"}
	if err := os.WriteFile(filepath.Join(dir, "lessons.txt"), []byte("\uFEFF# Parcheesi lessons done, format 1\r\n\r\n Extreme/Enter"), 0o600); err != nil {
		t.Fatal(err)
	}
	var book Book
	book.Everyone = book.FormatOne(dir)
	for _, key := range []Key{"classic/doubles", "halma/jump", "classic/doubles", "extreme/enter"} {
		book.Tick(zoe, key)
	}
	sample, _ := os.ReadFile("testdata/lessons-2.toml")
	if text, _ := File.Encode(book); string(text) != string(sample) || book.FormatOne(dir) != nil {
		t.Errorf("it is written as\n%s", text)
	}
	book, err := File.Decode(textfile.ParseTOML(string(sample)))
	if err != nil || !book.Done(zoe, "classic/doubles") || book.Done(sam, "classic/doubles") || !book.Done(sam, "extreme/enter") {
		t.Errorf("got %+v, %v", book, err)
	}
}
