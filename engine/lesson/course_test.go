package lesson

import (
	"maps"
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

// outcomes is every way in which a step can end, by verdict and then by the places on the board.
type outcomes map[Verdict]map[string]*game.Game

func outcomesOf(t *testing.T, step *Step) outcomes {
	t.Helper()
	found := outcomes{Right: {}, Wrong: {}}
	g, err := step.NewGame()
	if err != nil {
		t.Fatal(err)
	}
	found.explore(t, step, g)
	return found
}

// explore plays an attempt on in every way that the learner could.
func (o outcomes) explore(t *testing.T, step *Step, g *game.Game) {
	must := func(_ game.Step, err error) {
		if err != nil {
			t.Fatalf("%s at %s: %v", step.ID, g.Position(), err)
		}
	}
	switch verdict := step.Judge(g); {
	case verdict != Playing:
		o[verdict][Places(g.Position())] = g
	case g.Phase() == game.Rolling:
		if learners := len(rollsOf(g)) < len(step.Rolls); learners != (g.Turn() == Learner) {
			t.Fatalf("%s: a roll falls to the wrong player at %s", step.ID, g.Position())
		}
		must(g.TypeRoll(step.NextRoll(g)))
		o.explore(t, step, g)
	case g.Turn() == Learner:
		for move := range g.Position().Moves().All() {
			branch := g.Snapshot()
			must(branch.Play(move))
			o.explore(t, step, branch)
		}
	default:
		player, _ := ai.ParsePlayer(opponent.Level)
		moves, err := ai.Choose(t.Context(), player, *g.Position(), nil, g.Seed().Key(g.Turn()))
		must(game.Step{}, err)
		for _, move := range moves {
			must(g.Play(move))
		}
		o.explore(t, step, g)
	}
}

func (o outcomes) boards(verdict Verdict) []string { return slices.Sorted(maps.Keys(o[verdict])) }

func eachStep(t *testing.T, check func(t *testing.T, c Course, step *Step)) {
	for _, c := range All() {
		for _, lesson := range c.Lessons() {
			for _, step := range lesson.Steps {
				t.Run(string(c)+"/"+step.ID, func(t *testing.T) { check(t, c, &step) })
			}
		}
	}
}

func stepNamed(t *testing.T, id string) *Step {
	t.Helper()
	for _, c := range All() {
		for _, lesson := range c.Lessons() {
			if i := slices.IndexFunc(lesson.Steps, func(s Step) bool { return s.ID == id }); i >= 0 {
				return &lesson.Steps[i]
			}
		}
	}
	t.Fatalf("no step is named %s", id)
	return nil
}

func TestEveryStepIsPlayedUnderItsRuleSetAndReachesEachBoardThatItWants(t *testing.T) {
	eachStep(t, func(t *testing.T, c Course, step *Step) {
		if rules := step.Start.Rules(); rules != c.Rules() || c != Partners && c != Habits && rules.String() != string(c) {
			t.Errorf("it is played under %s", step.Start.Rules())
		}
		for _, want := range step.Want {
			single := *step
			single.Want = []string{want}
			if found := outcomesOf(t, &single); len(found[Right]) == 0 {
				t.Errorf("%q cannot be reached, only %q", want, found.boards(Wrong))
			}
		}
	})
}

func TestEveryStepHasItsWordsAndAKindOneExactlyWhereItCanGoWrong(t *testing.T) {
	eachStep(t, func(t *testing.T, _ Course, step *Step) {
		has := func(part string) bool {
			id := "lessons.step." + step.ID + "." + part
			return resources.Translator{}.Text(id) != id
		}
		if !has("why") || !has("do") || !has("right") {
			t.Error("it lacks words")
		}
		if wrong := outcomesOf(t, step).boards(Wrong); has("wrong") != (len(wrong) > 0) {
			t.Errorf("it has words for a wrong play: %t, and the wrong plays are %q", has("wrong"), wrong)
		}
	})
}

// The boards here are those after the opponents' replies, as the lessons' words tell of them.
func TestTheRepliesShowWhyTheRightPlayPays(t *testing.T) {
	for id, want := range map[string]struct{ right, wrong []string }{
		"block-classic":  {right: []string{"11=R 12=YY 31=Y"}},
		"block-american": {right: []string{"12=R 13=YY 31=Y"}},
		"block-parchis":  {right: []string{"11=R 13=YY 30=Y"}},
		"safe-american":  {right: []string{"10=R 12=Y 29=Y"}},
		"safe-parchis":   {[]string{"9=R 12=Y 27=Y"}, []string{"29=R 30=Y"}},
		"queue-order":    {right: []string{"22=RY 24=R 46=B 48=B 50=Y"}},
		"sixes-third":    {[]string{"5=Y 39=R r4=Y"}, []string{"5=Y 39=R"}},
		"six-third":      {[]string{"40=R 60=Y"}, []string{"7=Y 40=R"}},
		"ramp-safe":      {[]string{"30=Y 66=R r1=Y"}, []string{"34=Y 66=R"}},
		"hop-cover":      {[]string{"12=Y 26=R 29=Y"}, []string{"16=Y 26=R"}},
		"hop-long":       {wrong: []string{"29=R 39=Y", "5=Y 29=R 34=Y"}},
		"buddy-wait":     {[]string{"12=Y 17=YR"}, []string{"17=R"}},
		"buddy-join":     {[]string{"17=YYR"}, []string{"12=Y 22=Y 25=R", "5=Y 12=Y 17=Y 25=R"}},
		"ambush-wait":    {[]string{"5=Y 8=R 43=Y"}, []string{"8=R 40=Y"}},
		"offensive-shut": {right: []string{"29=YYBR 44=Y"}},
		"offensive-hold": {[]string{"29=YYBR 48=Y"}, []string{"29=Y 32=R 33=B 44=Y"}},
		"level-capture":  {[]string{"15=Y 41=Y 43=R 44=R goal=BBB"}, []string{"12=Y 44=Y goal=BBBB"}},
		"level-block":    {[]string{"12=YYB 41=Y 43=R goal=BBB"}, []string{"12=Y 44=Y r4=B goal=BBB", "41=Y 43=R r4=B goal=BBB"}},
		"ludo-star":      {[]string{"6=R 9=Y 30=Y"}, []string{"6=R 33=Y"}},
		"ludo-pair":      {[]string{"18=YYR"}, []string{"16=Y 18=R 20=Y"}},
		"mensch-door":    {[]string{"8=Y 18=Y 21=R 30=R"}, []string{"5=Y 21=R 30=R"}},
		"mensch-flee":    {[]string{"3=Y 28=R 33=Y"}, []string{"8=Y 28=R"}},
		"team-guard":     {wrong: []string{"13=B 27=Y 44=Y", "7=Y 13=B 64=Y"}},
		"team-wall":      {[]string{"25=B 27=YR 49=Y"}, []string{"24=Y 47=B 52=Y"}},
		"habit-reach":    {right: []string{"20=Y 55=R 60=R r2=Y goal=YYRR"}},
		"habit-hold":     {right: []string{"16=Y 57=R 60=YY goal=YRRR"}},
		"habit-chase":    {right: []string{"10=Y 17=R 54=Y goal=YYRRR", "13=Y 17=R 51=Y goal=YYRRR"}},
		"favour-give":    {[]string{"12=Y 18=R 32=B 46=R 49=Y"}, []string{"14=Y 32=B 50=R"}},
	} {
		found := outcomesOf(t, stepNamed(t, id))
		for verdict, boards := range map[Verdict][]string{Right: want.right, Wrong: want.wrong} {
			if got := found.boards(verdict); boards != nil && !slices.Equal(got, boards) {
				t.Errorf("%s ends in %q under verdict %d, want %q", id, got, verdict, boards)
			}
		}
	}
}

func TestTheOddsThatLessonsQuoteAreTheEngines(t *testing.T) {
	for id, victim := range map[string]engine.Seat{"hop-cover": Learner, "ambush-strike": engine.Red} {
		danger := review.DangerIn(stepNamed(t, id).Start.Position).OfSeat(victim)
		if rolls := int(6*danger + 0.5); rolls != 4 {
			t.Errorf("in %s %d rolls of six capture, and the lesson says four", id, rolls)
		}
	}
}

func TestExtremeTeachesTheTacticOfEachCharacterAfterItsRules(t *testing.T) {
	var characters []string
	for _, lesson := range For(engine.Extreme).Lessons() {
		if lesson.Character != "" || len(characters) > 0 {
			characters = append(characters, lesson.Character)
		}
	}
	if want := []string{"hopper", "buddy", "ambusher", "blockader", "leveller", "reciprocator"}; !slices.Equal(characters, want) {
		t.Errorf("got %q, want %q", characters, want)
	}
}
