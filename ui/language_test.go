package ui

import (
	"testing"

	"parcheesi/resources"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/words"
)

func TestOnlyAFirstStartOffersTheGameOfItsLanguage(t *testing.T) {
	offered := map[resources.Language]string{"es": "parchis", "de": "mensch"}
	for _, language := range resources.Languages() {
		want, own := offered[language]
		if !own {
			want = "classic"
		}
		dir := t.TempDir()
		for _, rules := range []string{words.In(string(language)).T("common.home_game"), "ludo"} {
			store := settings.Load(dir, nil)
			store.OfferRules(rules)
			store.Update(func(all *settings.Settings) { all.Volume++ })
			store.Flush()
			if store.Get().NewGame.Rules != want {
				t.Errorf("a start in %s has %s, want %s", language, store.Get().NewGame.Rules, want)
			}
		}
	}
}
