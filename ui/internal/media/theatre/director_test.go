package theatre

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/resources"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

const (
	off    = settings.MelodramaOff
	family = settings.MelodramaFamily
	full   = settings.MelodramaFull
)

// among returns the mood of a table of computers.
func among(level settings.Melodrama) Mood {
	return Mood{Level: level, Computers: engine.ParcheesiBoardForSix.Seats()}
}

// play runs a game of a full table who capture when they can three times in four, and
// otherwise move at random. It calls beforeStep, if any, before every step.
func play(t testing.TB, preset string, seed int, beforeStep func(*game.Game)) []game.Step {
	t.Helper()
	rules, err := engine.ParseRules(preset)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Setup{Rules: rules, Seats: rules.Board.Seats()}, dice.SeedFrom(fmt.Sprint(seed)))
	for random := rand.New(rand.NewPCG(uint64(seed), 1)); err == nil && g.Phase() != game.Over; {
		if beforeStep != nil {
			beforeStep(g)
		}
		if g.Phase() != game.Moving {
			_, err = g.Roll()
			continue
		}
		position := g.Position()
		choice := position.Moves().At(random.IntN(position.Moves().Len()))
		for move := range position.Moves().All() {
			if _, events, _ := position.Play(move); pawnsIn(&game.Step{Events: events}, engine.Captured) != 0 && random.IntN(4) > 0 {
				choice = move
			}
		}
		_, err = g.Play(choice)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.History()
}

func watch(d *Director, history []game.Step, level settings.Melodrama) (scripts []Script) {
	for i := range history {
		scripts = append(scripts, d.Watch(&history[i], among(level)))
	}
	return scripts
}

// talkCount sums up the scripts of several games.
type talkCount struct{ steps, talking, lines, repeats, lateLines, falls, catchphrases, fullOnly, highlights int }

func (sum *talkCount) add(scripts []Script) {
	said := map[string]bool{}
	for i, script := range scripts {
		before := sum.lines
		for _, cue := range append(script.Cues, script.Highlight.Cue) {
			if cue.Line == "" {
				continue
			}
			sum.lines++
			sum.repeats += one(said[cue.Line])
			sum.lateLines += one(3*i > 2*len(scripts))
			sum.catchphrases += one(strings.Contains(cue.Line, string(catchphrase)))
			sum.fullOnly += one(strings.Contains(cue.Line, ".full"))
			said[cue.Line] = true
		}
		sum.steps++
		sum.highlights += one(script.Highlight.Kind != NoHighlight)
		sum.talking += one(sum.lines > before)
		sum.falls += one(script.Fallen)
	}
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func TestTheTableTalksNowAndThenToTheEndAndRarelyRepeatsItself(t *testing.T) {
	const games = 20
	for _, preset := range []string{"classic", "extreme", "american", "parchis", "ludo", "mensch", "extreme+seats=6+teams=friends"} {
		sums := map[settings.Melodrama]*talkCount{off: {}, family: {}, full: {}}
		for seed := range games {
			history := play(t, preset, seed, nil)
			for level, sum := range sums {
				sum.add(watch(New(game.ID(fmt.Sprint(seed)), false), history, level))
			}
		}
		for _, level := range []settings.Melodrama{family, full} {
			sum := *sums[level]
			if 20*sum.repeats > sum.lines || 10*sum.talking > sum.steps || sum.lines < 15*games || 6*sum.lateLines < sum.lines {
				t.Errorf("%s, %s: it repeats itself, chatters or dries up: %+v", preset, level, sum)
			}
			if 50*sum.highlights > sum.steps {
				t.Errorf("%s, %s: %d highlights are not rare", preset, level, sum.highlights)
			}
			if sum.falls < games || 100*sum.falls > sum.steps {
				t.Errorf("%s, %s: %d dice fell", preset, level, sum.falls)
			}
		}
		if sums[off].lines > 0 || sums[family].fullOnly > 0 || sums[full].catchphrases == 0 || sums[full].lines <= sums[family].lines {
			t.Errorf("%s: off %+v, family %+v, full %+v", preset, *sums[off], *sums[family], *sums[full])
		}
	}
}

func TestSoundsAndLinesOfAScriptTakeTurns(t *testing.T) {
	for _, script := range watch(New("id", false), play(t, "extreme", 1, nil), full) {
		for i, a := range script.Cues {
			if a.Gesture != Still && (a.Pawns == 0 || a.Pawns&^a.Seat.Pawns() != 0) {
				t.Errorf("%+v has the wrong pawns", a)
			}
			for _, b := range script.Cues[:i] {
				if a.Seat == b.Seat || a.Delay == b.Delay && (a.Sound != "" && b.Sound != "" || a.Line != "" && b.Line != "") {
					t.Errorf("%+v clashes with %+v", a, b)
				}
			}
		}
	}
}

func TestTheGreatMomentsAreAlwaysStagedUnlessMelodramaIsOff(t *testing.T) {
	for _, c := range []struct {
		position, script string
		gesture          Gesture
		sound            sound.Cue
	}{
		{"extreme YR Y 2 20=Y", "6", Catastrophe, sound.Catastrophe},
		{"extreme YR Y 0 r7=Y goal=YYY", "1 r7+1", Finale, sound.Finale},
		{"extreme YR Y 0 13=Y 14=RRR", "1 13+1", Dance, sound.Dance},
	} {
		history := scripted(t, c.position, c.script).History()
		for _, level := range settings.Melodramas() {
			script := watch(New("id", false), history, level)[len(history)-1]
			cues := script.Cues
			staged := len(cues) > 0 && cues[0].Gesture == c.gesture && cues[0].Sound == c.sound && cues[0].Line+script.Highlight.Cue.Line != ""
			if level == off && cues != nil || level != off && !staged {
				t.Errorf("%s at %s: %+v", c.position, level, cues)
			}
		}
	}
}

func TestALoadedGameIsStagedAsIfNeverLeft(t *testing.T) {
	history := play(t, "extreme", 2, nil)
	half := len(history) / 2
	want := watch(New("id", false), history, full)[half:]
	d := New("id", false)
	watch(d, history[:half+50], full) // steps that are then taken back
	d.Hex(engine.Red, engine.Blue, among(full))
	d.CatchUp(history[:half], among(full))
	if !reflect.DeepEqual(watch(d, history[half:], full), want) {
		t.Error("the second half differs")
	}
}

func TestWhoeverStartsHasTheFirstWord(t *testing.T) {
	history := play(t, "parchis", 1, nil)
	scripts := watch(New("id", false), history, family)
	first := slices.IndexFunc(scripts, func(s Script) bool { return s.Cues != nil })
	if cue := scripts[first].Cues[0]; history[first-1].Kind != game.OpeningRolled || !slices.Contains(linesOf(start, family), cue.Line) {
		t.Errorf("step %d has %+v", first, cue)
	}
}

func TestRealDiceNeverFall(t *testing.T) {
	if slices.ContainsFunc(watch(New("id", true), play(t, "extreme", 3, nil), full), func(s Script) bool { return s.Fallen }) {
		t.Error("one fell")
	}
}

func TestWitchcraftAndSwappedDiceChangeNoRoll(t *testing.T) {
	d, looks := New("id", false), []string{"ivory", "ruby"}
	bewitched := play(t, "parchis", 4, func(g *game.Game) {
		d.Whisper(g.Turn(), among(full))
		d.Hex(g.Position().After(g.Turn()), g.Turn(), among(full))
		if g.Phase() == game.Rolling {
			looks[0], looks[1] = looks[1], looks[0]
			if _, err := g.SwapDie(g.Turn(), looks[0]); err != nil {
				t.Fatal(err)
			}
		}
	})
	rolls := func(history []game.Step) (all []engine.Roll) {
		for _, step := range history {
			if step.Thrown() {
				all = append(all, step.Roll)
			}
		}
		return all
	}
	if !slices.Equal(rolls(bewitched), rolls(play(t, "parchis", 4, nil))) {
		t.Error("the rolls differ")
	}
}

func TestAPersonsAnticsGoThroughEveryLineBeforeOneComesAgain(t *testing.T) {
	d := New("id", false)
	for gesture, s := range map[Gesture]situation{Hoot: hooting, Howl: howling, Dance: dancing} {
		said := map[string]bool{}
		for range linesOf(s, family) {
			said[d.Emote(engine.Red, gesture, among(family)).Cues[0].Line] = true
		}
		if len(said) != len(linesOf(s, family)) || d.Emote(engine.Red, gesture, among(off)).Cues != nil {
			t.Errorf("%s gave %v", s, said)
		}
	}
	if cues := d.Hex(engine.Red, engine.Blue, among(off)); len(cues) != 1 || cues[0].Line != "" || cues[0].Sound != sound.Hex {
		t.Errorf("with melodrama off a hex gives %+v", cues)
	}
}

func TestEveryLineFitsABubbleInBothLanguages(t *testing.T) {
	const longest = 50
	name := func(engine.Seat) string { return "{{.X}}" }
	for s, lines := range repertoires() {
		if len(lines.family) < 4 && s != catchphrase {
			t.Errorf("%s has %d lines", s, len(lines.family))
		}
		for _, line := range lines.full {
			for _, language := range resources.Languages() {
				text := Cue{Line: line}.Text(words.In(string(language)).For("extreme"), engine.Extreme.Rules(), name)
				if text == line || strings.Contains(text, "<no value>") || utf8.RuneCountInString(text) > longest {
					t.Errorf("%s in %s is %q", line, language, text)
				}
			}
		}
	}
}

func BenchmarkCatchingUpOnAWholeGame(b *testing.B) {
	history, d := play(b, "extreme", 1, nil), New("id", false)
	for b.Loop() {
		d.CatchUp(history, among(full))
	}
}
