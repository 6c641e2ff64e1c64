package ui

import (
	"errors"
	"os"
	"path/filepath"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/chooser"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/table"
	"parcheesi/ui/internal/words"
)

// The topics of the warnings about the game at the table.
const (
	readOnlyTopic = "read-only"
	diskTopic     = "disk"
)

// begin shows the first screen.
func (s *shell) begin(c *command) {
	s.firstSeed = c.seed
	switch {
	case c.file != "":
		s.Go.Home()
		s.open(c.file)
	case c.players != nil || c.position != nil:
		s.startGame(c.request)
	case c.rules != nil:
		s.Go.NewGame()
	default:
		s.Go.Home()
	}
}

func (s *shell) nextSeed() dice.Seed {
	seed := s.firstSeed
	if s.firstSeed = nil; seed == nil {
		return dice.NewSeed()
	}
	return *seed
}

// startGame starts what was asked for, with the last choices for the rest.
func (s *shell) startGame(asked request) {
	last := s.Settings.Get().NewGame
	rules, err := houserules.At(s.DataDir).Resolve(last.Rules)
	if err != nil {
		rules = houserules.HouseRules{Rules: engine.Classic.Rules()}
		s.Notify(s.Words().T("newgame.unknown_rules", words.Args{"Name": last.Rules, "Cause": s.problem(err)}))
	}
	started, err := game.New(asked.setup(rules, last.Seats), s.nextSeed())
	if err != nil {
		s.Go.Home()
		s.Tell(s.Words().T("newgame.title"), s.problem(err))
		return
	}
	s.play(s.Games.Create(started))
}

func (s *shell) playCopiedPosition() {
	var asked request
	if err := asked.readPosition(s.Words(), s.App.Clipboard().Content()); err != nil {
		s.Tell(s.Words().T("files.bad_position"), s.problem(err))
		return
	}
	s.startGame(asked)
}

func (s *shell) play(handle *store.Handle) {
	screen := table.New(s.Host, handle)
	s.Show(screen)
	s.playing = playing{screen, handle}
	s.Dismiss(diskTopic)
	if handle.ReadOnly() {
		s.Post(host.Notice{Topic: readOnlyTopic, Text: s.Words().T("files.read_only"), Warning: true, OfScreen: true})
	}
	handle.OnTrouble(s.troubleWith(diskTopic, "files.trouble"))
}

func (s *shell) retry(handle *store.Handle, back func()) {
	s.play(handle)
	s.playing.screen.JudgeFirstPlay(func() {
		back()
		// The game was only that one play. If it cannot be deleted, it stays in the list.
		_ = s.Games.Delete(handle.Path())
	})
}

// playing is the game that was last brought to the table.
type playing struct {
	screen *table.Table
	handle *store.Handle
}

// atTable reports whether this window is playing the game of that file now.
func (s *shell) atTable(path string) bool {
	if s.playing.handle == nil || s.playing.screen != s.Screen() || s.playing.handle.ReadOnly() {
		return false
	}
	ours, _ := os.Stat(s.playing.handle.Path())
	asked, _ := os.Stat(path)
	return os.SameFile(ours, asked)
}

func (s *shell) open(path string) {
	if s.atTable(path) {
		s.Kit().CloseSheets()
		return
	}
	handle, err := s.Games.Open(path)
	if err == nil && handle.ReadOnly() && s.atTable(handle.Path()) {
		// A copy from elsewhere has led to the very game that is being played.
		_ = handle.Close() // it has nothing to write
		s.Go.Home()
		handle, err = s.Games.Open(path)
	}
	if err == nil {
		s.play(handle)
		return
	}
	w, text := s.Words(), narrate.Printable(filepath.Base(path))+"\n"+s.problem(err)
	if damage, ok := errors.AsType[*game.Damage](err); ok && damage.Game != nil {
		s.Confirm(kit.Question{Title: w.T("files.damaged"), Text: text + "\n\n" + w.T("files.salvage"), Yes: w.T("files.salvage_yes")},
			func() { s.play(s.Games.Create(damage.Game)) })
		return
	}
	s.Tell(w.T("files.not_opened"), text)
}

func (s *shell) askOpen() {
	request := chooser.Request{Title: s.Words().T("files.open_title"), Extension: game.Extension, Folder: s.folder}
	chooser.Open(s.Host, request, func(path string) {
		s.folder = filepath.Dir(path)
		s.open(path)
	})
}

func (s *shell) askSaveAs(save func(path string) error) {
	w := s.Words()
	request := chooser.Request{
		Title: w.T("files.save_title"), Extension: game.Extension, Folder: s.folder,
		SaveAs: s.metadata.Name + " " + w.Date(s.Clock.Now()) + game.Extension,
	}
	chooser.Open(s.Host, request, func(path string) {
		s.folder = filepath.Dir(path)
		if err := save(path); err != nil {
			s.Tell(w.T("files.not_saved"), s.problem(err))
		} else {
			s.Notify(w.T("files.saved", words.Args{"Path": path}))
		}
	})
}
