package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/themes"
)

func folderWith(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sample() Settings {
	want := Settings{
		Speed: Fast, ComputerSpeed: SameSpeed, AutoRoll: true, AutoForcedMoves: true, ExplicitEndTurn: true, SquareNumbers: true,
		Theme: themes.Wood, TextSize: LargeText, Pieces: OwnPieces, ReducedMotion: true, FullScreen: true, Window: WindowSize{1000, 600},
		Language: "es", Volume: 35, Mute: true, Melodrama: MelodramaOff, Coach: Coach{true, true, true},
		NewGame: NewGame{Rules: "extreme", Quick: true, RealDice: true, Practice: true, Teams: NoTeams, Seats: Defaults().NewGame.Seats},
	}
	want.NewGame.Seats[engine.Yellow].Name = `Zoë "{{.X}}" a.b 🎲`
	want.NewGame.Seats[engine.Blue].Player = Nobody
	want.NewGame.Seats[engine.Red] = Seat{Player: Computer, Level: "hard", Character: "ambusher"}
	return want
}

func TestFormatOneOpensHoweverAnEditorSavedIt(t *testing.T) {
	clean := read(t, "testdata", "format-1.toml")
	for name, text := range map[string]string{
		"clean":        clean,
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"letter case":  strings.Replace(clean, "speed = 'fast'", "Speed = ' FAST '", 1),
	} {
		store, notices := Load(folderWith(t, text), nil)
		if store.Get() != sample() || notices != nil {
			t.Errorf("%s: got %+v with %v", name, store.Get(), notices)
		}
	}
}

func TestAFileSavedAsUTF16OpensInEitherByteOrder(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(read(t, "testdata", "format-1.toml"))
		if store, notices := Load(folderWith(t, text), nil); store.Get() != sample() || notices != nil {
			t.Errorf("got %+v with %v", store.Get(), notices)
		}
	}
}

func sampleForSix() Settings {
	want := Defaults()
	want.ComputerSpeed, want.NewGame.Rules, want.NewGame.Gentle, want.NewGame.Teams = Fast, "ludo", true, Friends
	want.NewGame.Seats[engine.Orange] = Seat{Player: Person, Name: "Mia", Level: "medium", Character: "blockader", HeadStart: 2, Help: game.Help{AutoRoll: true, AutoForced: true, GoodMove: true}}
	want.NewGame.Seats[engine.Purple] = Seat{Player: Computer, Level: "easy", Character: "leveller"}
	return want
}

func TestFormatTwoOpensAndIsWhatIsWritten(t *testing.T) {
	dir := t.TempDir()
	store, _ := Load(dir, nil)
	store.Update(func(s *Settings) { *s = sampleForSix() })
	store.Flush()
	if got := read(t, dir, FileName); got != read(t, "testdata", "format-2.toml") {
		t.Errorf("the file holds\n%s", got)
	}
	if again, notices := Load(dir, nil); again.Get() != sampleForSix() || notices != nil {
		t.Errorf("got %+v with %v", again.Get(), notices)
	}
}

func TestTheCastSitsWhereverNobodyChoseOtherwise(t *testing.T) {
	store, _ := Load(folderWith(t, "format = 1\n[seats.blue]\nlevel = 'hard'\n[seats.red]\ncharacter = ''\n[seats.green]\ncharacter = 'buddy'\n"), nil)
	seats := store.Get().NewGame.Seats
	if blue, red, green := seats[engine.Blue].Character, seats[engine.Red].Character, seats[engine.Green].Character; blue != "reciprocator" || red != "" || green != "buddy" {
		t.Errorf("got %q, %q and %q", blue, red, green)
	}
}

func TestEverySettingSurvivesASave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet made")
	store, _ := Load(dir, nil)
	store.Update(func(s *Settings) { *s = sample() })
	store.Flush()
	if again, notices := Load(dir, nil); again.Get() != sample() || notices != nil {
		t.Errorf("got %+v with %v", again.Get(), notices)
	}
}

func TestAFlagBeatsAVariableBeatsTheFileAndNeitherIsWrittenBack(t *testing.T) {
	dir := folderWith(t, "speed = 'slow'\nvolume = 10\nmute = true\n[future]\nkey = 7\n")
	t.Setenv("PARCHEESI_SPEED", "fast")
	t.Setenv("PARCHEESI_VOLUME", "20")
	t.Setenv("PARCHEESI_COACH_TUTOR", "yes")
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.String("speed", "", "")
	if err := flags.Parse([]string{"--speed=instant"}); err != nil {
		t.Fatal(err)
	}
	store, _ := Load(dir, flags)
	if got := store.Get(); got.Speed != Instant || got.Volume != 20 || !got.Mute || !got.Coach.Tutor {
		t.Errorf("got %+v", got)
	}
	store.Update(func(s *Settings) { s.AutoRoll = true })
	store.Flush()
	want := "auto_roll = true\nformat = 2\nmute = true\nspeed = 'slow'\nvolume = 10\n\n[future]\nkey = 7\n"
	if got := read(t, dir, FileName); got != want {
		t.Errorf("the file holds\n%s", got)
	}
}

func TestAWrongValueFallsBackToItsDefaultAndIsNamed(t *testing.T) {
	for text, name := range map[string]string{
		"speed = 'warp'": "speed", "volume = 101": "volume", "volume = 1.5": "volume", "mute = [1]": "mute",
		"seats.red.die = 'glass'": "seats.red.die", "window.width = -3": "window.width", "seats.red.name = '" + strings.Repeat("x", 25) + "'": "seats.red.name",
	} {
		store, notices := Load(folderWith(t, text), nil)
		if store.Get() != Defaults() || len(notices) != 1 || notices[0].Name != name {
			t.Errorf("%s gives %+v", text, notices)
		}
	}
	t.Setenv("PARCHEESI_THEME", "plaid")
	if _, notices := Load(t.TempDir(), nil); len(notices) != 1 || notices[0].Name != "PARCHEESI_THEME" {
		t.Errorf("got %+v", notices)
	}
}

func TestAFileThatCannotBeUsedIsKeptAsideAndNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	for cause, text := range map[string]string{"line 2": "mute = true\nspeed = = 3", "64 KiB": "a=" + strings.Repeat("[", 1e6),
		"line 1": "a=" + strings.Repeat("[", maxFileSize-2), "curly quotes": "speed = “fast”", "needs quotes": "speed = fast"} {
		if err := os.WriteFile(filepath.Join(dir, FileName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		store, notices := Load(dir, nil)
		if len(notices) != 1 || notices[0].Problem != KeptAside || !strings.Contains(notices[0].Cause.Error(), cause) {
			t.Fatalf("got %+v", notices)
		}
		store.Update(func(s *Settings) { s.Volume = 1 })
		store.Flush()
		if read(t, notices[0].Name) != text {
			t.Error("the file kept aside has changed")
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 6 {
		t.Errorf("want the settings and five kept aside, got %v", files)
	}
}

func TestANewerFileIsUsedAndKeepsItsVersion(t *testing.T) {
	dir := folderWith(t, "format = 9\nmute = true\n")
	store, notices := Load(dir, nil)
	store.Update(func(s *Settings) { s.Volume = 1 })
	store.Flush()
	if !store.Get().Mute || len(notices) != 1 || notices[0].Problem != Newer || !strings.Contains(read(t, dir, FileName), "format = 9") {
		t.Errorf("got %+v and\n%s", notices, read(t, dir, FileName))
	}
}

// obstructed returns a store that cannot write until free is called.
func obstructed(t *testing.T) (store *Store, dir string, free func()) {
	t.Helper()
	dir = t.TempDir()
	store, _ = Load(dir, nil)
	obstacle := filepath.Join(dir, FileName)
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	return store, dir, func() {
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFailedWriteIsToldOnceAndTriedAgainUntilItWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, dir, free := obstructed(t)
		news := make(chan error, 9)
		store.OnTrouble = func(err error) { news <- err }
		store.Update(func(s *Settings) { s.Mute = true })
		time.Sleep(7 * retryGap / 2)
		if free(); <-news == nil || <-news != nil {
			t.Error("want the trouble, and then its end")
		}
		if again, _ := Load(dir, nil); !again.Get().Mute {
			t.Error("the change is lost")
		}
	})
}

func TestAChangeThatCouldNotBeWrittenGetsALastTryAtTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, dir, free := obstructed(t)
		store.Update(func(s *Settings) { s.Mute = true })
		synctest.Wait()
		free()
		store.Flush()
		if again, _ := Load(dir, nil); !again.Get().Mute {
			t.Error("the change is lost")
		}
	})
}

func TestListenersHearOfChangesUntilStopped(t *testing.T) {
	store, _ := Load(t.TempDir(), nil)
	defer store.Flush()
	var heard []int
	stop := store.Listen(func(old, now Settings) { heard = append(heard, old.Volume, now.Volume) })
	store.Update(func(s *Settings) { s.Volume = 5 })
	store.Update(func(s *Settings) { s.Volume = 5 })
	stop()
	store.Update(func(s *Settings) { s.Volume = 6 })
	if len(heard) != 2 || heard[0] != 70 || heard[1] != 5 {
		t.Errorf("heard %v", heard)
	}
}
