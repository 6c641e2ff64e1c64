package start

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/art"
	"parcheesi/ui/internal/screen/newgame"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// buildMenu has the way into a new game, and under it a picture for each other way to play.
func (s *screen) buildMenu() fyne.CanvasObject {
	k, w, data := s.Kit(), s.Words(), s.Data()
	player, side := data.People.Current(), float32(36)
	door := func(id, status string, picture fyne.CanvasObject, page host.Page) fyne.CanvasObject {
		text := k.Column(0, k.Text(w.T(id)).Bold().Centre().Lines(2))
		if status != "" {
			text.Add(k.Note(status).Centre().Lines(1))
		}
		return kit.Grow(k.Tile(w.T(id), false, k.Pad(4, 5, k.Column(0, kit.Grow(picture), text)), s.To(page)))
	}
	figure := func(animal cast.Animal, mood cast.Mood) fyne.CanvasObject {
		return k.Figure(cast.Face{Animal: animal, Mood: mood}, side)
	}
	stage := w.T("start.stage", words.Args{"Number": data.Tour.Progress(data.People, player.ID).Reached() + 1})
	owl, today := figure(cast.Owl, cast.Calm), w.T("start.puzzle_waits")
	if data.Puzzles.Total(player).SolvedOn(s.Clock.Now()) {
		tick := kit.Layers(k.Plate(k.Theme.Seat(engine.Green).Light, k.Theme.Seat(engine.Green).Main).Rounded(k.Px(14), k.Px(2)), k.Icon(theme.ConfirmIcon(), theme.ColorNameSuccess))
		owl, today = kit.Layers(figure(cast.Owl, cast.Dancing), k.Column(0, k.Row(0, kit.Spring(), k.Sized(28, 28, tick)))), w.T("puzzles.daily.solved")
	}
	pawn := k.Growing("large pawn", side, func(px int) *image.RGBA { return art.Pawn(px, k.Theme, engine.Red, art.Upright) })
	begin := k.Primary(w.T("start.new"), s.To(host.NewGame)).Large().WithIcon(theme.MediaPlayIcon())
	s.first = begin
	return k.Panel(k.Column(8,
		begin,
		kit.Grow(k.Columns(8, door("tour.title", stage, figure(cast.Frog, cast.Dancing), host.Tour), door("puzzles.title", today, owl, host.Puzzles))),
		kit.Grow(k.Columns(8, door("family.title", "", k.Pad(10, 0, k.Growing("large crown", side, art.Crown)), host.Household), door("start.learn", "", pawn, host.Learn))),
		k.Columns(8,
			kit.Grow(k.Button(w.T("start.past"), s.To(host.PastGames)).WithIcon(theme.HistoryIcon())),
			k.IconButton(theme.SettingsIcon(), w.T("start.settings"), s.To(host.Settings)).Raised(),
		),
	))
}

// mostCards is how many fit in a row. Past games has the others.
const mostCards = 3

// buildWaiting has a card for each unfinished game, the latest first, and for the series' next. It is nil if there is none.
func (s *screen) buildWaiting() fyne.CanvasObject {
	k, w, data := s.Kit(), s.Words(), s.Data()
	var cards []*kit.Tile
	var next *kit.Tile
	if all := data.League.Series; len(all) > 0 {
		if series := all[len(all)-1].Standing(data.Ledger); !series.Over && series.Latest != nil && series.Latest.Winners != 0 {
			next = s.buildCard(newgame.NextInSeries(w, &series), rulebook.SeriesName(w, series.Series), series.Latest.Result, func() { newgame.PlaySeries(s.Host, s.seed, series) })
		}
	}
	for _, record := range data.Unfinished(mostCards) {
		cards = append(cards, s.buildCard(w.T("start.continue"), nameOf(w, data, record)+" · "+w.Date(record.Played.Local()), &record.Result, func() { s.Go(host.Route{Page: host.Open, Path: record.Path}) }))
	}
	if next != nil {
		cards = append(cards[:min(len(cards), mostCards-1)], next)
	}
	if len(cards) == 0 {
		return nil
	}
	s.first = cards[0]
	row := k.Columns(10)
	for _, card := range cards {
		row.Add(kit.Grow(card))
	}
	return k.Centred(520*float32(len(cards))*k.TextScale, 0, row)
}

// buildCard shows the faces of a game, and says what a click does.
func (s *screen) buildCard(action, about string, result *review.Result, open func()) *kit.Tile {
	k, w := s.Kit(), s.Words()
	var taken engine.SeatSet
	for _, seat := range result.Seats {
		taken |= engine.SeatsOf(seat.Seat)
	}
	row, faces, side := k.Row(2), cast.Table(s.People(), taken, result.Seating()), min(48, 200/float32(taken.Len()))
	var players []string
	for seat := range taken.All() {
		row.Add(seats.OnColour(k, seat, k.Portrait(faces[seat].Animal, cast.Calm, 0.9*side), side))
		players = append(players, seats.Name(w, seat, result.Seat(seat).Player))
	}
	heading := k.Row(2, k.Sized(24, 24, k.Icon(theme.MediaPlayIcon(), theme.ColorNamePrimary)), kit.Grow(k.TextOfSize(action, 18).Bold().Colour(k.Theme.Accent).Lines(1)))
	text := k.Column(0, heading, k.Note(about).Lines(2))
	return k.Tile(action+": "+about+", "+strings.Join(players, ", "), false, k.Pad(10, 6, k.Beside(text, row)), open)
}
