package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host/hosttest"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/table"
)

var testMetadata = fyne.AppMetadata{Name: "Parcheesi", Version: "9.8.7"}

// session is the whole application on the test driver.
type session struct {
	*hosttest.Rig
	t     *testing.T
	shell *shell
	home  string
}

func newSession(t *testing.T, changes ...func(*settings.Settings)) *session {
	s := &session{t: t, home: t.TempDir()}
	t.Setenv("HOME", s.home)
	t.Setenv("USERPROFILE", s.home)
	s.Rig = hosttest.New(t, changes...)
	s.shell = newShell(s.Host, testMetadata)
	s.Go.Home()
	return s
}

func (s *session) menuItem(label string) *fyne.MenuItem {
	s.t.Helper()
	for _, menu := range s.Window.MainMenu().Items {
		for _, item := range menu.Items {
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
	if _, ok := s.Screen().(*table.Table); !ok {
		s.t.Fatalf("not at the table, but at %q", s.Texts())
	}
	return s.shell.playing.handle.Game
}

func (s *session) want(text string) {
	s.t.Helper()
	s.Await(text, func() bool { return s.Shows(text) })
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
	s.Press(fyne.KeyReturn, fyne.KeyReturn)
	id := s.game().ID()
	s.menu("Start screen")
	s.want("Continue")
	s.Press(fyne.KeyReturn)
	if s.game().ID() != id || s.shell.playing.handle.ReadOnly() {
		t.Error("Continue did not give the same game back, to play on")
	}
}

func TestMenuItemsFollowTheScreenAndWaitForSheets(t *testing.T) {
	s := newSession(t)
	if s.menu("Save as…"); !s.menuItem("Save as…").Disabled || s.SheetOpen() {
		t.Error("there is nothing to save on the start screen")
	}
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyF1)
	s.menu("New game…")
	if s.game(); s.menuItem("Save as…").Disabled || !s.Shows("At the table") {
		t.Errorf("got %q", s.Texts())
	}
	if s.Press(fyne.KeyF11); !s.Window.FullScreen() || !s.menuItem("Full screen").Checked {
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
	saved, _ := settings.Load(s.DataDir, nil)
	if got := saved.Get(); !s.Theme().Dark || s.Focused() != "Ajustes" || !got.AutoRoll || got.Speed != settings.Instant {
		t.Errorf("the focus is on %q, and the file has %+v", s.Focused(), got)
	}
}

func TestSaveAsWritesARecordThatOpenReads(t *testing.T) {
	s := newSession(t)
	s.Press(fyne.KeyReturn, fyne.KeyReturn)
	id := s.game().ID()
	s.menu("Save as…")
	s.Fill("File name", "mañana")
	s.Tap("Save")
	s.want("mañana.parcheesi")
	s.menu("Open…")
	s.Fill("File name", "mañana")
	s.Tap("Open")
	if s.game().ID() != id || s.shell.playing.handle.ReadOnly() {
		t.Error("the copy of the game at the table did not open to be played")
	}
}

func TestOpeningTheGameAtTheTableJustGoesBackToIt(t *testing.T) {
	s := newSession(t)
	s.Go.Open(write(t, record(t, "Ann"), s.Games.Dir(), "a.parcheesi"))
	before := s.Screen()
	s.menu("Past games…")
	s.want("1 game")
	if s.Tap("Open"); s.Screen() != before || s.SheetOpen() {
		t.Errorf("got %q", s.Texts())
	}
}

func TestADamagedRecordNamesItsLineAndOpensUpToItsLastGoodMove(t *testing.T) {
	s, good := newSession(t), record(t, "Ann")
	damaged := append(bytes.Clone(good), "nonsense\n"...)
	path := write(t, damaged, s.Games.Dir(), "a.parcheesi")
	s.Go.Open(path)
	s.want("Line " + strconv.Itoa(bytes.Count(damaged, []byte("\n"))) + ": ")
	s.Tap("Open the good part")
	if !bytes.Equal(s.game().Record(), good) {
		t.Errorf("got\n%s", s.game().Record())
	}
	s.Go.Home()
	wantUnchanged(t, path, damaged)
}

func TestARecordThatCannotBeOpenedSaysWhy(t *testing.T) {
	s := newSession(t)
	first, rest, _ := strings.Cut(string(record(t, "")), "\n")
	for cause, text := range map[string]string{
		"newer version":        strings.Replace(first, "1", "99", 1) + "\n" + rest,
		"not a Parcheesi game": "hello",
		"larger than 4 MiB":    strings.Repeat("#", game.MaxRecordSize+1),
	} {
		if s.Go.Open(write(t, []byte(text), s.home, "a.parcheesi")); !s.Shows(cause) || s.Control("OK") == nil {
			t.Errorf("want %q, got %q", cause, s.Texts())
		}
		s.Press(fyne.KeyEscape)
	}
}

func TestAGameThatAnotherCopyHoldsOpensReadOnlyWithAWarningUntilLeft(t *testing.T) {
	s := newSession(t)
	path := write(t, record(t, ""), s.Games.Dir(), "a.parcheesi")
	other, err := s.Games.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if s.Go.Open(path); !s.Shows("nothing is saved") {
		t.Errorf("got %q", s.Texts())
	}
	if s.Go.Home(); len(s.Notices()) > 0 {
		t.Errorf("still up: %v", s.Notices())
	}
}

func TestAFolderThatCannotBeWrittenGivesAWarningAndPlayGoesOn(t *testing.T) {
	s := newSession(t)
	write(t, nil, s.Games.Dir())
	s.Press(fyne.KeyReturn, fyne.KeyReturn)
	s.want("The game cannot be saved")
	s.game()
}

func TestAnUnknownLevelOrCharacterIsNamed(t *testing.T) {
	s := newSession(t)
	text := strings.Replace(string(record(t, "")), "seat R person", `seat R computer level "genius" character "pirate"`, 1)
	s.Go.Open(write(t, []byte(text), s.home, "a.parcheesi"))
	if !s.Shows("Red has the level “genius”") || !s.Shows("Red has the character “pirate”") {
		t.Errorf("got %q", s.Texts())
	}
}

func TestSaveAsWorksOverASheetButNotOverItself(t *testing.T) {
	s := newSession(t)
	s.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyF1)
	s.menu("Save as…")
	s.menu("Save as…")
	s.Fill("File name", "result")
	s.Tap("Save")
	if _, err := game.ReadFile(filepath.Join(s.home, "result.parcheesi")); err != nil || s.Shows("Save the game as") {
		t.Errorf("got %v, with %q", err, s.Texts())
	}
}

func TestACopiedPositionStartsAGameAndOtherTextIsRefused(t *testing.T) {
	s := newSession(t)
	s.App.Clipboard().SetContent("shopping list")
	s.menu("Play from a copied position")
	s.Tap("OK")
	s.App.Clipboard().SetContent("extreme YR Y 0 12=YR\r\n")
	s.menu("Play from a copied position")
	if got := s.game().Position().String(); got != "extreme YR Y 0 12=YR" {
		t.Errorf("got %q", got)
	}
}

func TestAWrongSettingIsNamedOnScreen(t *testing.T) {
	s, dir := newSession(t), t.TempDir()
	write(t, []byte("speed = 'warp'"), dir, settings.FileName)
	_, notices := settings.Load(dir, nil)
	if s.shell.report(notices); !s.Shows("speed cannot be “warp”, so its default is used. It takes: slow, normal, fast, instant.") {
		t.Errorf("got %q", s.Texts())
	}
}

func TestAfterACrashTheNextStartNamesTheLogOnceAndOffersTheGame(t *testing.T) {
	s := newSession(t)
	write(t, record(t, "Ann"), s.Games.Dir(), "a.parcheesi")
	crashed := write(t, []byte("panic: boom"), s.DataDir, crashFile)
	log := setAsideCrash(crashed)
	wantUnchanged(t, log, []byte("panic: boom"))
	s.shell.reportCrash(log)
	s.want(log)
	s.Tap("Go on with the game")
	if s.game().Seating()[engine.Yellow].Name != "Ann" || setAsideCrash(crashed) != "" {
		t.Error("the game did not come back, or the crash is reported twice")
	}
}

func TestEverySheetAndScreenFitsTheSmallestWindowInTheLargestText(t *testing.T) {
	s := newSession(t, hosttest.Cramped)
	write(t, record(t, "Ann"), s.Games.Dir(), "a.parcheesi")
	s.Shrink()
	s.Go.Home()
	s.want("Continuar")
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
	s.Tap("Reglas de la casa…")
	s.CheckFit()
}

func TestTheWindowHasItsOldSizeAfterFullScreenAndKeepsItForTheNextRun(t *testing.T) {
	s := newSession(t)
	s.Resize(1000, 600)
	s.Press(fyne.KeyF11)
	s.Resize(1920, 1080)
	s.Press(fyne.KeyF11)
	s.shell.rememberWindow()
	s.shell.stop()
	if saved, _ := settings.Load(s.DataDir, nil); saved.Get().Window != (settings.WindowSize{Width: 1000, Height: 600}) {
		t.Errorf("got %v", saved.Get().Window)
	}
}
