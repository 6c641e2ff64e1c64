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
	"parcheesi/engine/library"
	"parcheesi/engine/textfile"
	"parcheesi/themes"
)

func folderWith(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, library.SettingsFile.Name), []byte(text), 0o600); err != nil {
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
		store, notices := load(folderWith(t, text))
		if store.Get() != sample() || len(notices) > 0 {
			t.Errorf("%s: got %+v with %v", name, store.Get(), notices)
		}
	}
}

func TestAFileSavedAsUTF16OpensInEitherByteOrder(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(read(t, "testdata", "format-1.toml"))
		if store, notices := load(folderWith(t, text)); store.Get() != sample() || len(notices) > 0 {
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
	store := Load(dir, nil)
	store.Update(func(s *Settings) { *s = sampleForSix() })
	store.Close()
	if got := read(t, dir, library.SettingsFile.Name); got != read(t, "testdata", "format-2.toml") {
		t.Errorf("the file holds\n%s", got)
	}
	if again, notices := load(dir); again.Get() != sampleForSix() || len(notices) > 0 {
		t.Errorf("got %+v with %v", again.Get(), notices)
	}
}

func TestTheCastSitsWhereverNobodyChoseOtherwise(t *testing.T) {
	store := Load(folderWith(t, "format = 1\n[seats.blue]\nlevel = 'hard'\n[seats.red]\ncharacter = ''\n[seats.green]\ncharacter = 'buddy'\n"), nil)
	seats := store.Get().NewGame.Seats
	if blue, red, green := seats[engine.Blue].Character, seats[engine.Red].Character, seats[engine.Green].Character; blue != "reciprocator" || red != "" || green != "buddy" {
		t.Errorf("got %q, %q and %q", blue, red, green)
	}
}

func TestEverySettingSurvivesASave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not yet made")
	store := Load(dir, nil)
	store.Update(func(s *Settings) { *s = sample() })
	store.Close()
	if again, notices := load(dir); again.Get() != sample() || len(notices) > 0 {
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
	store := Load(dir, flags)
	if got := store.Get(); got.Speed != Instant || got.Volume != 20 || !got.Mute || !got.Coach.Tutor {
		t.Errorf("got %+v", got)
	}
	store.Update(func(s *Settings) { s.AutoRoll = true })
	store.Close()
	want := "auto_roll = true\nformat = 2\nmute = true\nspeed = 'slow'\nvolume = 10\n\n[future]\nkey = 7\n"
	if got := read(t, dir, library.SettingsFile.Name); got != want {
		t.Errorf("the file holds\n%s", got)
	}
}

func TestANewerFileIsUsedAndKeepsItsVersion(t *testing.T) {
	dir := folderWith(t, "format = 9\nmute = true\n")
	store, notices := load(dir)
	store.Update(func(s *Settings) { s.Volume = 1 })
	store.Close()
	if !store.Get().Mute || len(notices) != 1 || notices[0].Problem != textfile.Newer || !strings.Contains(read(t, dir, library.SettingsFile.Name), "format = 9") {
		t.Errorf("got %+v and\n%s", notices, read(t, dir, library.SettingsFile.Name))
	}
}

// obstructed returns a store that cannot write until free is called.
func obstructed(t *testing.T) (store *Store, dir string, free func()) {
	t.Helper()
	dir = t.TempDir()
	store = Load(dir, nil)
	obstacle := filepath.Join(dir, library.SettingsFile.Name)
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	return store, dir, func() {
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAChangeThatCouldNotBeWrittenGetsALastTryAtTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, dir, free := obstructed(t)
		store.Update(func(s *Settings) { s.Mute = true })
		synctest.Wait()
		free()
		store.Close()
		if again := Load(dir, nil); !again.Get().Mute {
			t.Error("the change is lost")
		}
	})
}

func TestListenersHearOfChangesUntilStopped(t *testing.T) {
	store := Load(t.TempDir(), nil)
	defer store.Close()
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

func load(dir string) (*Store, []textfile.Trouble) {
	store := Load(dir, nil)
	return store, store.Troubles()
}

func TestAWrongLineCostsOnlyItselfAndIsNamedWithItsCause(t *testing.T) {
	muted := Defaults()
	muted.Mute = true
	for line, want := range map[string]string{
		"speed = 'warp'": "“speed” cannot be “warp”. It takes: slow, normal, fast, instant", "volume = 101": "“volume” cannot be", "volume = 1.5": "“volume” cannot be",
		"speech = [1]": "“speech” cannot be", "seats.red.die = 'glass'": "“seats.red.die” cannot be", "seats.red.name = '" + strings.Repeat("x", 25) + "'": "“seats.red.name”",
		"volme = 3": "“volme” is not a known key", "MUTE = false": "“mute” is given twice", `rules = "C:\Users"`: "a backslash",
		"speed = “fast”": "the text has curly quotes", "speed = fast": "the text needs quotes", "speed fast": "it is not written as key = 'text'",
		"a=" + strings.Repeat("[", 60_000): "it is damaged",
	} {
		store, troubles := load(folderWith(t, "mute = true\n"+line))
		if store.Get() != muted || len(troubles) != 1 || !strings.HasPrefix(troubles[0].Cause.Error(), "Line 2: "+want) {
			t.Errorf("%.40s gives %v", line, troubles)
		}
	}
	t.Setenv("PARCHEESI_THEME", "plaid")
	if _, troubles := load(t.TempDir()); len(troubles) != 1 || troubles[0].Path != "PARCHEESI_THEME" {
		t.Errorf("got %+v", troubles)
	}
}

func TestAnEmptiedFileIsRestoredAndADeletedOneStartsAfresh(t *testing.T) {
	dir := folderWith(t, "mute = true")
	path := filepath.Join(dir, library.SettingsFile.Name)
	Load(dir, nil)
	_ = os.Truncate(path, 0)
	if store, troubles := load(dir); !store.Get().Mute || len(troubles) != 1 {
		t.Errorf("emptied, it gives %v", troubles)
	}
	_ = os.Remove(path)
	if store, troubles := load(dir); store.Get().Mute || len(troubles) > 0 {
		t.Errorf("deleted, it gives %v", troubles)
	}
}

func TestAFailedWriteIsToldAndTriedAgainUntilItWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, dir, free := obstructed(t)
		store.Update(func(s *Settings) { s.Mute = true })
		time.Sleep(7 * retryGap / 2)
		if len(textfile.Unsaved(store.Troubles())) != 1 {
			t.Errorf("it tells %v", store.Troubles())
		}
		free()
		time.Sleep(retryGap)
		if !Load(dir, nil).Get().Mute || len(store.Troubles()) > 0 {
			t.Errorf("the change is lost, or it tells %v", store.Troubles())
		}
	})
}
