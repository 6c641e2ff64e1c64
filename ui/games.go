package ui

import (
	"errors"
	"os"
	"path/filepath"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/game/store"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/league"
	"parcheesi/ui/internal/seats"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/table"
	"parcheesi/ui/internal/tour"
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
		s.Notify(s.Words().T("newgame.unknown_rules", words.Args{"Name": narrate.Printable(last.Rules), "Cause": s.problem(err)}))
	}
	var started *game.Game
	if asked.players == nil {
		last.Seats = seats.Distinct(s.Host, last.Seats)
	} else {
		asked.players = s.known(asked.players)
	}
	setup, err := asked.setup(s.Words(), rules, last.Seats)
	if err == nil {
		started, err = game.New(setup, s.nextSeed())
	}
	if err != nil {
		s.Go.Home()
		s.Tell(s.Words().T("newgame.title"), s.problem(err))
		return
	}
	s.play(s.Games.Create(started))
}

// known gives the named people of a list today's names, and their dice and helping hands.
func (s *shell) known(listed []settings.Seat) []settings.Seat {
	var choices settings.Seats
	copy(choices[:], listed)
	for i := range listed {
		if player, known := s.Household.List().Named(choices[i].Name); known && choices[i].Player == settings.Person {
			seats.Seat(&choices[i], player)
		}
	}
	choices = seats.Distinct(s.Host, choices)
	return choices[:len(listed)]
}

func (s *shell) playCopiedPosition() {
	var asked request
	if err := asked.readPosition(s.Words(), s.App.Clipboard().Content()); err != nil {
		s.Tell(s.Words().T("files.bad_position"), s.problem(err))
		return
	}
	s.leave(func() { s.startGame(asked) })
}

func (s *shell) play(handle *store.Handle) {
	occasion, isStage := tour.Occasion(s.Host, handle.Game)
	if !isStage {
		occasion, _ = league.Occasion(s.Host, handle.Game)
	}
	s.playFor(occasion, handle)
}

func (s *shell) playFor(occasion table.Occasion, handle *store.Handle) {
	screen := table.New(s.Host, handle)
	screen.PartOf(occasion)
	s.Show(screen)
	s.playing = playing{screen: screen, handle: handle}
	s.Dismiss(diskTopic)
	if handle.ReadOnly() {
		s.Post(host.Notice{Topic: readOnlyTopic, Text: s.Words().T("files.read_only"), Warning: true, OfScreen: true})
	}
	s.warnOfStandIns(handle.Game)
	handle.OnTrouble(func(err error) {
		s.Do(func() {
			if s.showTrouble(diskTopic, "files.trouble", err); err == nil {
				s.saved()
			}
		})
	})
}

// playNext is play for a game that has been made while another may be at the table.
func (s *shell) playNext(handle *store.Handle) {
	s.depart(departure{anyway: "files.unsaved_leave", proceed: func() { s.play(handle) }, stay: func() {
		// Nothing has been played in it. If it cannot be deleted, it stays in the list.
		_ = handle.Close()
		_ = s.Games.Delete(handle.Path())
	}})
}

// warnOfStandIns names the levels and characters of a record that this version cannot play.
func (s *shell) warnOfStandIns(g *game.Game) {
	w := s.Words()
	warn := func(id string, seat engine.Seat, unknown string) {
		args := words.Args{"Colour": w.Colour(seat), "Unknown": narrate.Printable(textfile.Clip(unknown)), "Level": w.Level(ai.Hard.String())}
		s.Post(host.Notice{Text: w.T(id, args), Warning: true, OfScreen: true})
	}
	for seat := range g.Setup().Seats.All() {
		player := g.Seating()[seat]
		if _, err := ai.ParseLevel(player.Level); player.Computer && err != nil {
			warn("files.unknown_level", seat, player.Level)
		}
		if _, err := ai.ParseCharacter(player.Character); player.Computer && err != nil {
			warn("files.unknown_character", seat, player.Character)
		}
	}
}

func (s *shell) retry(handle *store.Handle, back func()) {
	discard := func() {
		back()
		// The game was only that one play. If it cannot be deleted, it stays in the list.
		_ = s.Games.Delete(handle.Path())
	}
	begun := len(handle.Game.History())
	s.playFor(table.Occasion{
		Title: func() string { return s.Words().T("replay.retry") },
		Back: s.leaving(func() {
			if len(handle.Game.History()) == begun {
				discard()
			} else {
				back()
			}
		}),
	}, handle)
	s.playing.screen.JudgeFirstPlay(discard)
}

// playing is the game that was last brought to the table.
type playing struct {
	screen *table.Table
	handle *store.Handle
	// settled is the record as the player last copied it, or agreed to lose it.
	settled []byte
	// question asks about leaving the game unsaved, and proceed answers it with yes. Both are nil otherwise.
	question *kit.Modal
	proceed  func()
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
	s.leave(func() { s.load(path) })
}

func (s *shell) load(path string) {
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
