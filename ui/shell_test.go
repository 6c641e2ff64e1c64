package ui

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/household"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/uitest/hosttest"
)

var testMetadata = fyne.AppMetadata{Name: "Parcheesi", Version: "9.8.7"}

// session is the whole application on the test driver.
type session struct {
	*hosttest.Rig
	t     *testing.T
	shell *shell
	home  string
	// heard is all that has been listened to.
	heard string
}

func newSession(t *testing.T, changes ...func(*settings.Settings)) *session {
	s := &session{t: t, home: t.TempDir()}
	t.Setenv("HOME", s.home)
	t.Setenv("USERPROFILE", s.home)
	s.Rig = hosttest.New(t, changes...)
	s.shell = newShell(s.Host, testMetadata)
	s.Go(host.Route{Page: host.Start})
	return s
}

func (s *session) menuItem(label string) *fyne.MenuItem {
	s.t.Helper()
	for _, menu := range s.Window.MainMenu().Items {
		items := menu.Items
		if nested := items[len(items)-1].ChildMenu; nested != nil {
			items = slices.Concat(items, nested.Items)
		}
		for _, item := range items {
			if item.Label == label {
				return item
			}
		}
	}
	s.t.Fatalf("no menu has %q", label)
	return nil
}

func (s *session) menu(label string) { s.t.Helper(); s.menuItem(label).Action() }

// game returns the game at the table.
func (s *session) game() *game.Game {
	s.t.Helper()
	s.Await("the table", func() bool { return s.ScreenActions().File != nil && !s.shell.files.opening.Running() })
	return s.ScreenActions().File.Game
}

// open waits until a record is at the table, or has been refused.
func (s *session) open(path string) {
	s.Go(host.Route{Page: host.Open, Path: path})
	s.opened()
}

func (s *session) opened() {
	s.Await("the file", func() bool { return !s.shell.files.opening.Running() })
}

// record returns a game between two people, after its first rolls.
func record(t *testing.T, name string) []byte {
	setup := game.Setup{Rules: engine.Classic.Rules(), Seats: engine.SeatsOf(engine.Yellow, engine.Red)}
	setup.SetPlayer(engine.Yellow, game.Player{Name: name})
	g, err := game.New(setup, dice.SeedFrom("test"))
	for err == nil && g.Phase() != game.Moving {
		_, err = g.Roll()
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Record()
}

func write(t *testing.T, text []byte, parts ...string) string {
	t.Helper()
	path := filepath.Join(parts...)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantUnchanged(t *testing.T, path string, text []byte) {
	t.Helper()
	if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, text) {
		t.Errorf("%s has changed: %v", path, err)
	}
}

func TestANewcomerStartsAGameLeavesItAndContinuesByKeyboardAlone(t *testing.T) {
	s := newSession(t)
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	id := s.game().ID()
	s.menu("Start screen")
	s.Expect("Continue")
	s.Press(fyne.KeyReturn)
	if s.game().ID() != id || s.ScreenActions().File.ReadOnly {
		t.Error("Continue did not give the same game back, to play on")
	}
}

func TestMenuItemsFollowTheScreenAndWaitForSheets(t *testing.T) {
	s := newSession(t)
	s.menu("Save as…")
	if !s.menuItem("Save as…").Disabled || s.SheetOpen() {
		t.Error("there is nothing to save on the start screen")
	}
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyF1)
	s.menu("New game…")
	s.game()
	if s.menuItem("Save as…").Disabled || !s.Shows("At the table") {
		t.Errorf("got %q", s.Texts())
	}
	s.Press(fyne.KeyF11)
	if !s.Window.FullScreen() {
		t.Error("F11 did not fill the screen")
	}
}

func TestSettingsTakeEffectAtOnceInTheSheetTheScreenAndTheMenus(t *testing.T) {
	s := newSession(t)
	s.Tap("Settings")
	s.Tap("Wood")
	s.Tap("Español")
	s.Tap("Juego")
	s.Tap("Tirar por mí")
	s.Tap("Al instante")
	s.Tap("Listo")
	s.menuItem("Abrir…")
	s.Settings.Flush()
	saved := settings.Load(s.DataDir, nil)
	if got := saved.Get(); !s.Theme().Dark || s.Focused() != "Ajustes" || !got.AutoRoll || got.Speed != settings.Instant {
		t.Errorf("the focus is on %q, and the file has %+v", s.Focused(), got)
	}
}

func TestSaveAsWritesARecordThatOpenReads(t *testing.T) {
	s := newSession(t)
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	id := s.game().ID()
	s.menu("Save as…")
	s.Fill("File name", "mañana")
	s.Tap("Save")
	s.Expect("mañana.parcheesi")
	s.menu("Open…")
	s.Fill("File name", "mañana")
	s.Tap("Open")
	s.Await("the game", func() bool { return !s.SheetOpen() })
	if s.game().ID() != id || s.ScreenActions().File.ReadOnly {
		t.Error("the copy of the game at the table did not open to be played")
	}
}

func TestOpeningTheGameAtTheTableJustGoesBackToIt(t *testing.T) {
	s := newSession(t)
	s.open(write(t, record(t, "Ann"), s.GamesDir(), "a.parcheesi"))
	before := s.Screen()
	s.menu("Past games…")
	s.Expect("1 game")
	s.Tap("Open")
	s.opened()
	if s.Screen() != before || s.SheetOpen() {
		t.Errorf("got %q", s.Texts())
	}
}

func TestADamagedRecordNamesItsLineAndOpensUpToItsLastGoodMove(t *testing.T) {
	s, good := newSession(t), record(t, "Ann")
	damaged := append(bytes.Clone(good), "nonsense\n"...)
	path := write(t, damaged, s.GamesDir(), "a.parcheesi")
	s.open(path)
	s.Expect("Line " + strconv.Itoa(bytes.Count(damaged, []byte("\n"))) + ": ")
	s.Tap("Open the good part")
	if want, _ := game.Read(bytes.NewReader(good)); !want.LeadsTo(s.game()) {
		t.Errorf("got\n%s", s.game().Record())
	}
	s.Go(host.Route{Page: host.Start})
	s.Settle()
	wantUnchanged(t, path, damaged)
}

func TestARecordThatCannotBeOpenedSaysWhy(t *testing.T) {
	s := newSession(t)
	first, rest, _ := strings.Cut(string(record(t, "")), "\n")
	for cause, text := range map[string]string{
		"newer version":        first + "9\n" + rest,
		"not a Parcheesi game": "hello",
		"larger than 4 MiB":    strings.Repeat("#", game.MaxRecordSize+1),
	} {
		s.open(write(t, []byte(text), s.home, "a.parcheesi"))
		if !s.Shows(cause) || s.Control("OK") == nil {
			t.Errorf("want %q, got %q", cause, s.Texts())
		}
		s.Press(fyne.KeyEscape)
	}
}

func TestAGameThatAnotherCopyHoldsOpensReadOnlyWithAWarningUntilLeft(t *testing.T) {
	s := newSession(t)
	path := write(t, record(t, ""), s.GamesDir(), "a.parcheesi")
	other, err := s.Library.OpenGame(path)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	s.open(path)
	if !s.Shows("nothing is saved") {
		t.Errorf("got %q", s.Texts())
	}
	s.Go(host.Route{Page: host.Start})
	if len(s.Notices()) > 0 {
		t.Errorf("still up: %v", s.Notices())
	}
}

func TestAFolderThatCannotBeWrittenGivesAWarningAndPlayGoesOn(t *testing.T) {
	s := newSession(t)
	write(t, nil, s.GamesDir())
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	s.Expect(".parcheesi cannot be saved")
	s.game()
}

func TestAnUnknownLevelOrCharacterIsNamed(t *testing.T) {
	s := newSession(t)
	text := strings.Replace(string(record(t, "")), "seat R person", `seat R computer level "genius" character "pirate"`, 1)
	s.open(write(t, []byte(text), s.home, "a.parcheesi"))
	if !s.Shows("Red has the level “genius”") || !s.Shows("Red has the character “pirate”") {
		t.Errorf("got %q", s.Texts())
	}
}

func TestSaveAsWorksOverASheetButNotOverItself(t *testing.T) {
	s := newSession(t)
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyF1)
	s.menu("Save as…")
	s.menu("Save as…")
	s.Fill("File name", "result")
	s.Tap("Save")
	s.Await("the notice", func() bool { return len(s.Notices()) > 0 })
	if _, err := game.ReadFile(filepath.Join(s.home, "result.parcheesi")); err != nil || s.Shows("Save the game as") {
		t.Errorf("got %v, with %q", err, s.Texts())
	}
}

func TestAfterACrashTheNextStartNamesTheLogOnceAndOffersTheGame(t *testing.T) {
	s := newSession(t)
	write(t, record(t, "Ann"), s.GamesDir(), "a.parcheesi")
	crashed := write(t, []byte("panic: boom"), s.DataDir, crashFile)
	log := setAsideCrash(crashed)
	wantUnchanged(t, log, []byte("panic: boom"))
	s.Settle()
	reportCrash(s.Host, log)
	s.Expect(log)
	s.Tap("Go on with the game")
	if s.game().Seating()[engine.Yellow].Name != "Ann" || setAsideCrash(crashed) != "" {
		t.Error("the game did not come back, or the crash is reported twice")
	}
}

func TestEverySheetAndScreenFitsTheSmallestWindowInTheLargestText(t *testing.T) {
	s := newSession(t, hosttest.Cramped)
	write(t, record(t, "Ann"), s.GamesDir(), "a.parcheesi")
	s.Shrink()
	s.Go(host.Route{Page: host.Start})
	s.Expect("Continuar")
	s.CheckFit()
	s.Tap("Ajustes")
	for range 4 {
		s.CheckFit()
		s.Press(fyne.KeyRight)
	}
	for _, label := range []string{"Teclado", "Acerca de Parcheesi", "Reglas", "Partidas guardadas…", "Nueva partida…"} {
		s.Press(fyne.KeyEscape)
		s.menu(label)
		s.CheckFit()
	}
	s.Tap("Más")
	s.Tap("Escribir las tuyas…")
	s.CheckFit()
}

func TestTheWindowHasItsOldSizeAfterFullScreenAndKeepsItForTheNextRun(t *testing.T) {
	s := newSession(t)
	s.Resize(1000, 600)
	s.Press(fyne.KeyF11)
	s.Resize(1920, 1080)
	s.Press(fyne.KeyF11)
	s.shell.frame.remember()
	s.Settings.Flush()
	if saved := settings.Load(s.DataDir, nil); saved.Get().Window != (settings.WindowSize{Width: 1000, Height: 600}) {
		t.Errorf("got %v", saved.Get().Window)
	}
}

func TestAFileThatIsDamagedWhileTheGameRunsIsRestoredWithANotice(t *testing.T) {
	s := newSession(t)
	s.AddPlayer("Ann", household.Favourites{})
	write(t, nil, s.DataDir, "players.toml")
	s.Expect("players.toml: The file is empty. Its last good copy takes its place.")
	if s.People().Current().Name != "Ann" {
		t.Errorf("the players are %v", s.People().Players)
	}
}

func TestACopyFromElsewhereGoesOnFromTheLaterPointAndSaysSo(t *testing.T) {
	s := newSession(t)
	sent := write(t, record(t, "Ann"), s.home, "sent.parcheesi")
	s.open(sent)
	gametest.Advance(t, s.game(), 5)
	steps := len(s.game().History())
	s.ScreenActions().File.Save()
	s.Go(host.Route{Page: host.Start})
	s.open(sent)
	if len(s.game().History()) != steps || !s.Shows("goes on from the later point") {
		t.Errorf("it is at step %d of %d, with %q", len(s.game().History()), steps, s.Texts())
	}
}

func TestNoKeyIsBoundTwice(t *testing.T) {
	s := newSession(t)
	for _, s.shell.menus.system = range []string{"linux", "darwin"} {
		bound := map[string]string{}
		for _, menu := range s.shell.menus.menuTable() {
			for _, it := range menu.items {
				if it.shortcut == nil {
					continue
				}
				key := fmt.Sprint(it.shortcut.Mod(), it.shortcut.Key())
				if bound[key] != "" {
					t.Errorf("%s and %s have one key", bound[key], it.id)
				}
				bound[key] = it.id
			}
		}
	}
}

func TestFullScreenHasNoMenuBarAndKeepsItsShortcuts(t *testing.T) {
	s := newSession(t)
	s.shell.menus.system = "linux"
	s.Settings.Update(func(all *settings.Settings) { all.FullScreen = true })
	s.Window.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut(fyne.KeyL, 0))
	if s.Window.MainMenu() != nil || !s.Settings.Get().ShowLog {
		t.Errorf("the bar is %v, and the shortcut worked: %v", s.Window.MainMenu(), s.Settings.Get().ShowLog)
	}
	s.Press(fyne.KeyF11)
	if s.Window.MainMenu() == nil {
		t.Error("the bar is not back")
	}
}
