package art

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"parcheesi/engine/household"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
)

const smallPortrait = 32

// everyFace returns the cast, and then the people's faces.
func everyFace() []cast.Animal {
	all := cast.All()
	for _, face := range household.Faces() {
		all = append(all, cast.Animal(face))
	}
	return all
}

func TestASmallPortraitShowsWhoItIsAndHowItFeelsWithoutColour(t *testing.T) {
	for _, theme := range themes.All() {
		seen := map[string]*image.RGBA{}
		for _, animal := range everyFace() {
			for mood := range cast.MoodCount {
				name, portrait := fmt.Sprint(animal, " in mood ", mood), laidOn(theme.Panel, Portrait(smallPortrait, theme, animal, mood))
				for other, before := range seen {
					if count := differing(portrait, before, portrait.Rect); count < smallPortrait*smallPortrait/10 {
						t.Errorf("%s: %s and %s differ in %d pixels", theme.ID, name, other, count)
					}
				}
				seen[name] = portrait
			}
		}
	}
}

func TestAPortraitStandsOutOnEverySeatsColour(t *testing.T) {
	for _, theme := range themes.All() {
		grounds := []color.Color{theme.Background, theme.Panel, theme.Raised}
		for _, seat := range theme.Seats {
			grounds = append(grounds, seat.Main)
		}
		for _, animal := range append(everyFace(), cast.Nobody) {
			portrait := Portrait(smallPortrait, theme, animal, cast.Calm)
			for _, ground := range grounds {
				if share := outlinedShare(portrait, ground); share < 0.75 {
					t.Errorf("%s: only %.0f %% of the edge of %q shows on %v", theme.ID, 100*share, animal, ground)
				}
			}
		}
	}
}
