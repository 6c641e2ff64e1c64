package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/turn"
	"parcheesi/ui/internal/uitest/hosttest"
	"parcheesi/ui/internal/widget/board"
)

// rig is a table under test, worked through the canvas as a player would.
type rig struct {
	*hosttest.Rig
	t     *testing.T
	table *Table
}

type wish = func(*settings.Settings)

func atOnce(s *settings.Settings) { s.Speed = settings.Instant }

var careful = game.Player{Computer: true, Level: "careful"}

func newRig(t *testing.T, setup game.Setup, seed dice.Seed, wishes ...wish) *rig {
	t.Helper()
	return emptyRig(t, wishes...).begin(setup, seed)
}

func emptyRig(t *testing.T, wishes ...wish) *rig {
	t.Helper()
	r := &rig{Rig: hosttest.New(t, wishes...), t: t}
	r.Navigate = func(route host.Route) {
		if route.Page != host.Play {
			r.Routes = append(r.Routes, route)
			return
		}
		r.table = New(r.Host, route.File)
		r.Show(r.table)
	}
	return r
}

func (r *rig) begin(setup game.Setup, seed dice.Seed) *rig {
	r.t.Helper()
	g, err := game.New(setup, seed)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Begin(g)
	r.Advance(time.Second / 30)
	return r
}

func setupAt(t *testing.T, text string) game.Setup {
	t.Helper()
	start, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{Start: &start}
}

// seedFor finds a seed on which a seat's first rolls are these.
func seedFor(t *testing.T, seat engine.Seat, rolls string) dice.Seed {
	t.Helper()
	faces := strings.NewReplacer("-", "", ",", "").Replace(rolls)
	for i := 0; ; i++ {
		seed, got := dice.SeedFrom(fmt.Sprint(i)), ""
		for n := range faces {
			got += seed.Roll(seat, n, 1).String()
		}
		if got == faces {
			return seed
		}
	}
}

// before returns people at a position in which the next rolls of the seat to roll will be these.
func before(t *testing.T, rolls, position string, wishes ...wish) *rig {
	t.Helper()
	setup := setupAt(t, position)
	return newRig(t, setup, seedFor(t, setup.Start.Turn(), rolls), wishes...)
}

// after is before, with the first roll made.
func after(t *testing.T, rolls, position string, wishes ...wish) *rig {
	t.Helper()
	r := before(t, rolls, position, wishes...)
	r.Tap("Roll")
	r.rest()
	return r
}

// rest lets the table run until it waits for a person.
func (r *rig) rest() {
	r.t.Helper()
	r.Await("the table to rest", func() bool {
		r.Advance(time.Second / 10)
		return r.awaited() != turn.Nothing && !r.table.screen.animator.Busy() && !r.table.screen.chooser.pending
	})
	r.Advance(handover)
}

func (r *rig) awaited() turn.Await { return r.table.turn.Awaited() }
func (r *rig) board() *board.Board { return r.table.screen.board }
func (r *rig) status() status      { return r.table.screen.banner.status }
func (r *rig) pace() pace          { return paceOf(r.Settings.Get(), true) }
func (r *rig) hand() board.Dice    { return r.board().Dice() }

func (r *rig) card(seat engine.Seat) card {
	cards := r.table.panel.roster.cards
	return cards[slices.IndexFunc(cards, func(c card) bool { return c.seat == seat })]
}

func (r *rig) clickDice() { r.clickBoard(r.board().DicePoint()) }

func (r *rig) clickBoard(at fyne.Position) {
	test.TapCanvas(r.Window.Canvas(), r.App.Driver().AbsolutePositionForObject(r.board()).Add(at))
	r.Drain()
}

func (r *rig) clickPawn(pawn engine.Pawn) { r.clickBoard(r.board().PawnPoint(pawn)) }

// clickOffer clicks the selected pawn's destination that has this label.
func (r *rig) clickOffer(label string) {
	r.t.Helper()
	c := &r.table.screen.chooser
	for i, index := range c.shown() {
		if c.options[index].route.Label == label {
			r.clickBoard(r.board().OfferPoint(i))
			return
		}
	}
	r.t.Fatalf("no destination %s at %v", label, r.table.game().Position())
}

// move clicks a pawn and, if it has several destinations, the one with this label.
func (r *rig) move(pawn engine.Pawn, label string) {
	r.t.Helper()
	r.clickPawn(pawn)
	if r.table.screen.chooser.picked {
		r.clickOffer(label)
	}
	r.rest()
}

func (r *rig) expect(position string) {
	r.t.Helper()
	if got := r.table.game().Position().String(); got != position {
		r.t.Fatalf("the position is %s, want %s", got, position)
	}
}

func (r *rig) expectStatus(headline string) {
	r.t.Helper()
	if got := r.status(); got.headline != headline {
		r.t.Fatalf("the table says %v, want %q", got, headline)
	}
}

func (r *rig) logged() string {
	var lines []string
	r.table.panel.log.catchUp(r.table.screen.seen)
	for _, line := range r.table.panel.log.lines {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}

// reload leaves the table and opens its file again.
func (r *rig) reload() {
	r.t.Helper()
	path := r.table.file.Path()
	r.Show(nil)
	file, err := r.Library.OpenGame(path)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Go(host.Route{Page: host.Play, File: file})
}

// plays returns a game's rolls and moves, for comparing two games.
func plays(g *game.Game) string {
	var text strings.Builder
	for _, step := range g.History() {
		if step.Thrown() || step.Kind == game.Moved {
			fmt.Fprintln(&text, step.Seat, step.Roll, step.Move)
		}
	}
	return text.String()
}

var (
	y0, y1 = engine.Yellow.Pawn(0), engine.Yellow.Pawn(1)
	r0     = engine.Red.Pawn(0)
)
