package ui

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/settings"
)

// listenFor returns what is said up to a passage that matches, as a player who cannot see would wait for it.
func (s *session) listenFor(pattern string) (heard string) {
	s.t.Helper()
	awaited := regexp.MustCompile(pattern)
	s.Await(pattern, func() bool {
		s.Advance(time.Second / 4)
		heard = strings.TrimSpace(heard + " " + s.Hear())
		return awaited.MatchString(heard)
	})
	s.t.Log(heard)
	return heard
}

func TestAWholeGameIsPlayedFromTheSpokenTextAlone(t *testing.T) {
	s := newSession(t, func(all *settings.Settings) {
		all.Speed, all.NewGame.Rules, all.NewGame.Quick = settings.Instant, "extreme", true
	})
	s.shell.seeds.first = new(dice.SeedFrom("spoken"))
	s.Press(fyne.KeyF2)
	s.listenFor(`Speech is on.*New game, button`)
	s.Press(fyne.KeyReturn)
	s.listenFor(`Guest, Karma, Siesta, Salto. Extreme, short.*Start game, button`)
	s.Press(fyne.KeyReturn)
	s.listenFor(`three pictures`)
	s.Press(fyne.KeyReturn)

	const prompt = `Yellow: roll|Choice 1|, button`
	choices, captures := regexp.MustCompile(`(\d+) choices`), 0
	heard := s.listenFor(prompt)
	for ; !strings.Contains(heard, ", button"); heard = s.listenFor(prompt) {
		if !strings.Contains(heard, "Choice 1") {
			s.Press(fyne.KeySpace)
			continue
		}
		option := heard[strings.LastIndex(heard, "Choice 1"):]
		if found := choices.FindStringSubmatch(heard); found != nil {
			count, _ := strconv.Atoi(found[1])
			for next := 2; next <= count && !strings.Contains(option, "Captures"); next++ {
				s.Press(fyne.KeyRight)
				option = s.listenFor("Choice " + strconv.Itoa(next))
			}
		}
		if strings.Contains(option, "Captures") {
			captures++
		}
		s.Press(fyne.KeyReturn)
	}
	if s.game().Phase() != game.Over || !strings.Contains(heard, " wins") || captures == 0 {
		t.Errorf("after %d captures by ear the game ends with %q", captures, heard)
	}
}
