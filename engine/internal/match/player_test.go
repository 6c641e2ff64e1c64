package match

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
)

// TestMain turns the test binary into another program when its first argument is "pipe".
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "pipe" {
		os.Exit(m.Run())
	}
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		words := strings.Fields(requests.Text())
		switch words[1] {
		case "quitter":
			return
		case "mute":
		case "cheat":
			fmt.Println(strings.Join(words[3:], " "))
		default:
			fmt.Println(racersEnd(words[2], strings.Join(words[3:], " ")))
		}
	}
}

func racersEnd(dice, position string) string {
	p, _ := engine.ParsePosition(position)
	roll, _ := engine.ParseRoll(dice)
	p.RollUnchecked(roll)
	moves, _ := ai.Choose(context.Background(), ai.Player{Level: ai.Racer}, p, nil, 0)
	for _, move := range moves {
		p.PlayUnchecked(move)
	}
	return p.String() + "\r"
}

func outsider(t *testing.T, level string) Player {
	t.Helper()
	player, err := ParsePlayer(level + `@"` + os.Args[0] + `"  pipe`)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func TestAProgramPlaysAsItsOwnLevelWouldInside(t *testing.T) {
	for _, rules := range []string{"ludo", "ludo+seats=6"} {
		m := newMatch(t, rules, 6, "racer", "random")
		m.Luck = true
		inside := play(t, m)
		m.Players[0] = outsider(t, "racer")
		if outside := play(t, m); outside.Standings[0].adjusted != inside.Standings[0].adjusted {
			t.Errorf("%s: the games went otherwise", rules)
		}
	}
}

func TestAProgramIsAskedInTheMiddleOfARollFirstTurn(t *testing.T) {
	m := newMatch(t, "extreme+roll-first=on+mercy=on+teams=rivals", 4, "racer", "random")
	m.Players[0] = outsider(t, "racer")
	if result := play(t, m); result.deals != 2 {
		t.Errorf("it played %d deals", result.deals)
	}
}

func TestAProgramThatFailsEndsTheMatchWithTheCause(t *testing.T) {
	for cause, player := range map[string]Player{
		"the program ended": outsider(t, "quitter"), "no end of that play": outsider(t, "cheat"),
		"missing-program": {Level: "hard", Command: t.TempDir() + "/missing-program"},
	} {
		m := newMatch(t, "classic", 2, "racer", "random")
		m.Players[0] = player
		if _, err := m.Play(t.Context(), func() {}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestAProgramThatNeverAnswersIsGivenUp(t *testing.T) {
	p, err := startProgram(t.Context(), outsider(t, "mute").Command)
	if err != nil {
		t.Fatal(err)
	}
	defer p.end()
	p.patience = time.Millisecond
	if _, err := p.choose("choose mute 1 ludo YR Y 0", new(engine.Plays)); err == nil || !strings.Contains(err.Error(), "more than 1ms") {
		t.Errorf("it gave %v", err)
	}
}
