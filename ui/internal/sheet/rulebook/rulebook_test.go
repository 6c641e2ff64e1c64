package rulebook

import (
	"slices"
	"strings"
	"testing"

	"parcheesi/engine"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/words"
)

func page(rules engine.Rules) (all, marked string) {
	for _, topic := range Topics() {
		for _, line := range linesOf(Words(words.In("en"), rules), rules, topic) {
			all += line.text + "\n"
			if line.house {
				marked += line.text + "\n"
			}
		}
	}
	return all, marked
}

func TestEverySwitchIsUnderOneTopicAndEveryValueIsExplained(t *testing.T) {
	var listed []engine.Switch
	for _, topic := range Topics() {
		listed = append(listed, topic.Switches()...)
	}
	if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(engine.AllSwitches()))) {
		t.Errorf("the topics list %v", listed)
	}
	for _, s := range engine.AllSwitches() {
		for _, value := range s.Values() {
			if !words.In("en").Has("rules.says." + string(s) + "." + value) {
				t.Errorf("%s=%s is not explained", s, value)
			}
		}
	}
}

func TestAPresetHasNoMarksAndEveryChangeThatMattersIsMarked(t *testing.T) {
	for _, preset := range engine.AllPresets() {
		if _, marked := page(preset.Rules()); marked != "" {
			t.Errorf("%s marks %q", preset, marked)
		}
		for _, s := range engine.AllSwitches() {
			for _, value := range s.Values() {
				rules, err := preset.Rules().With(s, value)
				if err != nil || rules == preset.Rules() || !applies(rules, s) {
					continue
				}
				all, marked := page(rules)
				if slices.Contains(table.Switches(), s) {
					marked = all // how many sit down, and with whom, is no house rule
				}
				if !strings.Contains(marked, Says(Words(words.In("en"), rules), rules, s, value)) || strings.Contains(all, "rules.") || strings.Contains(all, "<no value>") {
					t.Errorf("%s marks %q", rules, marked)
				}
			}
		}
	}
}

func TestThePageSpeaksOfWhatTheRulesHaveInTheirOwnWords(t *testing.T) {
	for preset, want := range map[engine.Preset]struct{ has, lacks string }{
		engine.Classic:  {"No square of the track is safe", "bench"},
		engine.Extreme:  {"sends all your Men on the track back Home", "double"},
		engine.American: {"2-2 gives 2, 2, 5, 5", "six"},
		engine.Parchis:  {"A six moves six squares while you have a ficha in the casa, and 7 once all are out.", "A six moves seven"},
		engine.Ludo:     {"The turn goes clockwise: Yellow, Blue, Red, Green.", "counterclockwise"},
		engine.Mensch:   {"you get up to three rolls for a 6", "five"},
	} {
		if all, _ := page(preset.Rules()); !strings.Contains(all, want.has) || strings.Contains(all, want.lacks) {
			t.Errorf("%s reads:\n%s", preset, all)
		}
	}
}

func TestTheSheetNamesHouseRulesAndCountsTheirDifferences(t *testing.T) {
	r := hosttest.New(t)
	Open(r.Host, Quick(engine.Extreme.Rules()), "{{.Ours}}")
	if !r.Shows("Rules: {{.Ours}}") || !r.Shows("2 rules differ from Extreme") || !r.Shows("House rule") {
		t.Errorf("got %q", r.Texts())
	}
}

func TestATableOfSixOrOfPartnersIsNotCalledHouseRules(t *testing.T) {
	for text, want := range map[string]string{
		"extreme+seats=6+teams=friends":        "Extreme, for six, partners",
		"classic+three-tries=on+start-pawns=1": "Classic, gentle",
		"ludo+seats=6+three-tries=on":          "Ludo, house rules, for six",
		"mensch":                               "Don't Get Angry",
	} {
		rules, err := engine.ParseRules(text)
		if got := Name(words.In("en"), rules, ""); err != nil || got != want {
			t.Errorf("%s is called %q, want %q: %v", text, got, want, err)
		}
	}
}
