package habit

import (
	"slices"
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/internal/quickdice"
	"parcheesi/engine/internal/valuenet"
)

// featuresOf reads a position as if yellow had just played into it.
func featuresOf(t *testing.T, read Reader, text string) []Feature {
	t.Helper()
	end := start(t, text).position
	decision := &Decision{before: new(end.WithTurn(engine.Yellow)), rules: end.Rules(), board: end.Board(), seat: engine.Yellow, foes: end.Playing() &^ engine.SeatsOf(engine.Yellow)}
	return read(decision, &end, nil)
}

func TestFeaturesSayWhoIsComingAndWhoIsAhead(t *testing.T) {
	bearing := func(block int, at post, steps int) Feature { return Feature(block + int(at)*bearings + sight + steps) }
	// Red leads, with a pawn three short of yellow's entry and one nine past yellow's blockade. Blue is two past that blockade.
	features := featuresOf(t, readHunt, "extreme YBR B 0 2=R 5=Y 12=YY 14=B 21=R")
	for name, want := range map[string]Feature{
		"red behind the entry":      bearing(featureFoe, onEntry, -3),
		"blue past the blockade":    bearing(featureFoe, inBlockade, 2),
		"the leader past it":        bearing(featureLeader, inBlockade, 9),
		"the leader's next chaser":  Feature(featureChaser + 9),
		"a mate seven behind":       Feature(featureMate + 7),
		"four faces that get close": Feature(featurePounces + 4*2),
	} {
		if !slices.Contains(features, want) {
			t.Errorf("no feature of %s in %v", name, features)
		}
	}
	if slices.Contains(features, bearing(featureLeader, inBlockade, 2)) {
		t.Error("blue was taken for the leader")
	}
}

func TestTheBlockaderReadsItsCrowdAndItsLeeway(t *testing.T) {
	// Two of red's are close behind yellow's blockade and one is further off. Yellow has one pawn free and one in the nest.
	const crowd = "classic YBR R 0 2=R 16=R 18=R 20=YY 30=Y"
	for text, leeway := range map[string]int{crowd: 6, crowd + " 31=BB": 0, crowd + " 37=BB": 2} {
		features := featuresOf(t, readWalls, text)
		want := []Feature{Feature(featureCrowd + (2*crowds+1)*2*2), Feature(featureLeeway + ((2*leeways+leeway)*few+1)*few + 1)}
		if got := features[len(features)-2:]; !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
	if features := featuresOf(t, readWalls, "classic YR R 0 16=R 20=Y 21=Y"); int(slices.Max(features)) >= fieldFeatures {
		t.Errorf("without a blockade it read %v", features)
	}
}

func TestEveryEndHasFeaturesThatAForesightKnows(t *testing.T) {
	for _, text := range []string{
		"classic YBRG Y 0", "american YR Y 0", "parchis+play-on=on YBR Y 0", "extreme+play-on=on+start-pawns=3 YBRG Y 0",
		"american+seats=6+teams=friends YBRGOP Y 0", "ludo+seats=6 YBRGOP Y 0", "mensch+teams=rivals YBRG Y 0",
	} {
		p, random := start(t, text).position, quickdice.New(1)
		var plays engine.Plays
		for !p.Over() {
			p.RollUnchecked(random.Roll(p.Rules().Dice))
			if !p.Moving() {
				continue
			}
			plays.List(&p, engine.PlayLimit)
			end := *plays.End(random.Below(plays.Len()))
			for _, id := range Foreseeing() {
				if last := slices.Max(Named[id].Reader(NewDecision(&p, &plays, nil), &end, nil)); int(last) >= FeatureCount {
					t.Fatalf("the %s reads feature %d of %d in %v", id, last, FeatureCount, end.String())
				}
			}
			p = end
		}
	}
}

func TestTheAmbusherLooksForwardToAPawnThatIsStillFarOff(t *testing.T) {
	for _, preset := range []engine.Preset{engine.Classic, engine.Extreme, engine.American, engine.Parchis} {
		foresight := BuiltInForesight("ambusher")
		posted := foresight.Of(featuresOf(t, readField, preset.String()+" YR R 0 5=Y 30=Y 62=R"))
		if gone := foresight.Of(featuresOf(t, readField, preset.String()+" YR R 0 8=Y 27=Y 62=R")); posted <= gone {
			t.Errorf("%v: staying on the entry is worth %d, and leaving it %d", preset, posted, gone)
		}
	}
}

func TestAForesightIsReadAsItWasWrittenAndNothingElseIs(t *testing.T) {
	want, got := BuiltInForesight("buddy"), new(Foresight)
	data, err := want.MarshalBinary()
	if err != nil || got.UnmarshalBinary(data) != nil || *got != *want {
		t.Errorf("it came back changed (%v)", err)
	}
	if got.UnmarshalBinary(data[1:]) == nil || got.UnmarshalBinary(data[:len(data)-2]) == nil {
		t.Error("a damaged file was read")
	}
}

func TestACharacterPaysMoreTheBetterItStands(t *testing.T) {
	for percent, want := range map[valuenet.Chance]valuenet.Chance{0: 400, 30: 1000, 60: 1600, 100: 1600} {
		if got := PriceAt(1000, percent*valuenet.Point); got < want-1 || got > want {
			t.Errorf("at %d %% it pays %d, want %d", percent, got, want)
		}
	}
}
