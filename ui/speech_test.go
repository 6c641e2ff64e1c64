package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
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
	s.heard += " " + heard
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

	const prompt = `Roll\.|Yellow: roll|Yellow \d\..*\?|, button`
	choices, captures := regexp.MustCompile(`(\d+) choices`), 0
	s.heard = ""
	heard := s.listenFor(prompt)
	for ; !strings.Contains(heard, ", button"); heard = s.listenFor(prompt) {
		if found := choices.FindStringSubmatch(heard); found != nil {
			count, _ := strconv.Atoi(found[1])
			for next := 2; next <= count && !strings.Contains(heard, "captures"); next++ {
				s.Press(fyne.KeyRight)
				heard = s.listenFor("Choice " + strconv.Itoa(next))
			}
			if strings.Contains(heard, "captures") {
				captures++
			}
		}
		s.Press(fyne.KeyReturn)
	}
	if s.game().Phase() != game.Over || !strings.Contains(heard, " wins") || captures == 0 {
		t.Errorf("after %d captures by ear the game ends with %q", captures, heard)
	}
	rolls := len(slices.DeleteFunc(slices.Clone(s.game().History()), func(step game.Step) bool { return step.Kind != game.Rolled }))
	if words := len(strings.Fields(s.heard)); words > 10*rolls {
		t.Errorf("%d rolls take %d words", rolls, words)
	}
	if strings.Count(s.heard, "Press Space") != 1 || !strings.Contains(s.heard, "Siesta: ") {
		t.Errorf("an instruction is repeated, or an animal is never heard: %s", s.heard)
	}
}

func TestTheTourTellsOfTheStageThatIsChosen(t *testing.T) {
	s := newSession(t, func(all *settings.Settings) { all.Speech = true })
	s.Go(host.Route{Page: host.Tour})
	s.listenFor(`The tour. A first win. .*Polka stopped.*Play, button`)
}
