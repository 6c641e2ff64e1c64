package narrate_test

import (
	"fmt"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/gametest"
	"parcheesi/engine/houserules"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/resources"
)

func narrator(language resources.Language, g *game.Game) narrate.Narrator {
	return narrate.For(language, g.Setup().Rules, g.Setup().Players)
}

func joined(lines []narrate.Line) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, " / ")
}

func TestAStepIsToldWithAllThatItBroughtAbout(t *testing.T) {
	for _, c := range []struct{ position, script, english, spanish string }{
		{"classic YR Y 0", "1-2",
			"Yellow rolls 1-2 and cannot move: needs a 5 to enter", "Amarillo saca 1-2 y no puede mover: necesita un 5 para salir"},
		{"parchis YR Y 0 9=Y 10=R", "1 9+1",
			"Yellow moves from 9 to 10, captures Red on 10 and earns 20", "Amarillo mueve de la 9 a la 10, come a Rojo en la 10 y cuenta 20"},
		{"extreme YBR Y 0 6=Y 7=RR 9=B", "4 6+4",
			"Yellow moves from 6 to 10, captures 2 of Red's Men on 7 and captures Blue on 9",
			"Amarillo mueve de la 6 a la 10, come 2 fichas de Rojo en la 7 y come a Azul en la 9"},
		{"extreme YR Y 0 10=Y 12=RR", "4 10+4",
			"Yellow moves from 10 to 12 and is stopped by Red's blockade", "Amarillo mueve de la 10 a la 12 y se detiene en la barrera de Rojo"},
		{"extreme YR Y 2 10=Y 20=Y", "6",
			"Yellow rolls 6, pays for a third six and sends 2 Men back Home", "Amarillo saca 6, paga el tercer seis y devuelve 2 fichas a casa"},
		{"american YR Y 2 10=Y", "1-1",
			"Yellow rolls 1-1, pays for a third double and sends the pawn on 10 back to Start",
			"Amarillo saca 1-1, paga el tercer doble y devuelve a casa la ficha que tenía en la 10"},
		{"classic YR Y 0 10=Y 12=RR", "3-3",
			"Yellow rolls 3-3 and cannot move: Red's blockade on 12 is in the way / Yellow loses the next roll to a blockade",
			"Amarillo saca 3-3 y no puede mover: la barrera de Rojo en la 12 cierra el paso / Amarillo pierde la siguiente tirada por una barrera"},
		{"classic YR Y 0 r7=Y goal=YYY", "1-2 r7+1",
			"Yellow brings a piece Home from home path 7 / Yellow wins", "Amarillo lleva una ficha del pasillo 7 a la meta / Amarillo gana"},
	} {
		g := gametest.At(t, c.position, c.script)
		for language, want := range map[resources.Language]string{resources.English: c.english, resources.Spanish: c.spanish} {
			if got := joined(narrator(language, g).Step(g.History()[len(g.History())-1])); got != want {
				t.Errorf("%s:\n got %s\nwant %s", c.position, got, want)
			}
		}
	}
}

func TestTheLogUsesTheNamesOfTheTimeAsPlainText(t *testing.T) {
	setup := gametest.Setup(t, "extreme")
	setup.Seats, setup.TypedDice, setup.Players[engine.Red].Name = engine.SeatsOf(engine.Yellow, engine.Red), true, "{{.Roll}}\n<b>"
	g := gametest.New(t, setup, "")
	gametest.Script(t, g, "2 2 1 3")
	_, _ = g.ChangeSeat(engine.Red, game.Player{Name: "Bo"})
	_, _ = g.SwapDie(engine.Red, "bone")
	_, _ = g.ChangeSeat(engine.Yellow, game.Player{Computer: true, Level: "hard"})
	want := "Yellow rolls 2 for the start / {{.Roll}} <b> rolls 2 for the start / A tie: those who tied roll again / " +
		"Yellow rolls 1 for the start / {{.Roll}} <b> rolls 3 for the start / {{.Roll}} <b> starts / " +
		"Red is now played by Bo / Bo swaps the die / Yellow is now played by the computer (Hard)"
	if got := joined(narrator(resources.English, g).Log(g.History())); got != want {
		t.Errorf("got %s", got)
	}
}

func unworded(text string) bool {
	return text == "" || strings.Contains(text, "narrate.") || strings.Contains(text, "<no value>")
}

func TestEveryStepAndEveryRefusalHasWords(t *testing.T) {
	for _, rules := range []string{"classic", "american", "parchis", "extreme+mercy=on+play-on=on"} {
		g := gametest.Finished(t, gametest.Setup(t, rules), "words")
		for _, aid := range []game.Aid{game.Hint, game.Danger, game.Chances, game.Tutor} {
			g.NoteAid(engine.Red, aid)
		}
		for _, language := range resources.Languages() {
			n := narrator(language, g)
			for _, step := range g.History() {
				if text := joined(n.Step(step)); unworded(text) {
					t.Fatalf("%v is told as %q", step.Events, text)
				}
			}
			for reason := engine.Reason(1); reason.String() != ""; reason++ {
				if text := n.Refusal(engine.Red, engine.Refusal{Reason: reason, Square: 12}); unworded(text) {
					t.Errorf("%v is told as %q", reason, text)
				}
			}
		}
	}
}

func TestARefusalIsInTheGamesOwnWords(t *testing.T) {
	for _, c := range []struct{ position, roll, move, want string }{
		{"extreme RG G 0 12=RRG 20=G", "2", "12+2", "Green is held by Red's blockade"},
		{"classic YB B 0 30=B", "1-2", "nest+1", "Blue needs a 5 to enter"},
		{"american YR Y 0 9=Y 10=YY", "2-4", "9+2", "Yellow is blocked by their own blockade on 10"},
		{"american YR Y 0 10=Y 12=R", "2-4", "10+2", "The safety on 12 has no room for Yellow"},
	} {
		g := gametest.At(t, c.position, c.roll)
		p := g.Position()
		if got := narrator(resources.English, g).Refusal(p.Turn(), p.Check(gametest.Move(t, p, c.move))); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAPlayIsToldMoveByMove(t *testing.T) {
	g := gametest.At(t, "classic YR Y 0 66=Y", "5-4")
	p := g.Position()
	moves := []engine.Move{gametest.Move(t, p, "66+4"), gametest.Move(t, p, "nest+5")}
	if got := narrator(resources.English, g).Play(*p, moves); got != "from 66 to home path 2, then enter a piece" {
		t.Errorf("got %s", got)
	}
}

func TestProblemsWithFilesAreToldInThePlayersLanguage(t *testing.T) {
	_, damage := game.Read(strings.NewReader("\nhello"))
	for want, err := range map[string]error{
		"Línea 2: esto no es una partida de Parcheesi":             damage,
		"El disco está lleno":                                      &fs.PathError{Err: syscall.ENOSPC},
		"Este archivo es de una versión más reciente de Parcheesi": fmt.Errorf("a.toml: %w", textfile.ErrNewer),
		"«dice» no puede ser «3». Usa uno de estos valores: 1, 2":  &houserules.KeyError{Key: "dice", Value: "3", Allowed: []string{"1", "2"}},
		fs.ErrClosed.Error():                                       fs.ErrClosed,
	} {
		if got := narrate.Problem(resources.Spanish, err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
