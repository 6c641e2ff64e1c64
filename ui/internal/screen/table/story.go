package table

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"
	"parcheesi/ui/internal/words"
)

// story is the body of the result: a row for each player, and the turning point.
type story struct {
	sitting
	standings []review.Standing
	awards    map[engine.Seat]review.Award
	turning   review.TurningPoint
	turned    bool
}

func newStory(at sitting) *story {
	s := &story{sitting: at, standings: review.Standings(at.game()), awards: review.Awards(at.game())}
	s.turning, s.turned = review.TurningPointOf(at.game())
	return s
}

// size returns a length that is tight at a table of six, and roomy for fewer.
func (s *story) size(tight, roomy float32) float32 {
	if s.game().Position().Seats().Len() > 4 {
		return tight
	}
	return roomy
}

func (s *story) build() fyne.CanvasObject {
	k, w, winners := s.host.Kit(), s.words(), s.game().Position().Winners()
	body := k.Column(s.size(3, 6))
	for _, standing := range s.standings {
		body.Add(s.buildSide(standing))
	}
	if s.turned {
		title := k.TextOfSize(w.T("result.turning.title", words.Args{"Turn": s.turning.Turn}), s.size(14, 16)).Bold().Colour(k.Theme.Accent)
		body.Add(k.Pad(0, 2, k.Column(0, title, k.TextOfSize(s.turning.Text(w.Translator, s.narrator(), winners), s.size(14, 16)))))
	}
	return body
}

// buildSide sets a player, or two partners, on one plate. The winners' is in their colour.
func (s *story) buildSide(standing review.Standing) fyne.CanvasObject {
	k, members := s.host.Kit(), slices.Collect(standing.Side.All())
	plate, ink := k.Plate(k.Theme.Raised, k.Theme.Line), k.Theme.Text
	place := fyne.CanvasObject(k.TextOfSize(strconv.Itoa(standing.Place), s.size(20, 26)).Bold().Centre().Colour(ink))
	side := s.size(34, 44)
	if standing.Place == 1 {
		colour := k.Theme.Seat(members[0]).Main
		plate = k.Plate(scene.Mix(k.Theme.Raised, colour, 0.16), colour).Rounded(k.Radius(), k.Px(2))
		place = k.Sprite("crown", side, art.Crown)
	}
	names, awards := k.Column(2), k.Column(2)
	for _, seat := range members {
		names.Add(k.Row(8, s.buildPortrait(seat, side), kit.Grow(k.TextOfSize(s.narrator().Name(seat), s.size(17, 21)).Bold().Colour(k.Theme.Seat(seat).Text).Lines(1))))
		awards.Add(s.buildAward(seat, side))
	}
	figure := k.TextOfSize(standing.Figure(s.words().Translator), s.size(15, 17)).Bold().Lines(2)
	lines := k.Column(2, k.Row(10, kit.Weighted(4, names), kit.Weighted(4, figure), kit.Weighted(7, awards)))
	return kit.Layers(plate, k.Pad(8, s.size(2, 6), k.Row(10, k.Sized(side, 0, place), kit.Grow(lines))))
}

func (s *story) buildPortrait(seat engine.Seat, side float32) fyne.CanvasObject {
	k := s.host.Kit()
	if face := s.faces[seat]; face.Animal != cast.Nobody {
		return k.Portrait(face.Animal, face.Mood, side)
	}
	return k.Emblem(seat, side)
}

func (s *story) buildAward(seat engine.Seat, side float32) fyne.CanvasObject {
	k, w := s.host.Kit(), s.words()
	award, has := s.awards[seat]
	if !has {
		return k.Sized(0, side, kit.Spring())
	}
	medal := k.Medal(award.Kind, side)
	return k.Row(8, medal, kit.Grow(k.Column(0, k.TextOfSize(award.Title(w.Translator), s.size(14, 17)).Bold().Lines(1), k.TextOfSize(award.Fact(w.Translator), s.size(13, 15)).Lines(2))))
}
