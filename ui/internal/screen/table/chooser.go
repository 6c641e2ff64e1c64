package table

import (
	"cmp"
	"slices"
	"strconv"

	"parcheesi/engine"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/widget/board"
)

// option is one destination of one pawn: a move, or both dice together.
type option struct {
	moves []engine.Move
	route board.Route
	// end is equal for options that lead to the same position.
	end uint64
}

// chooser is what a person has selected among the legal moves.
type chooser struct {
	position engine.Position
	options  []option
	// current indexes the option that Enter would play. There always is one.
	current int
	// picked is set once the player has chosen the current pawn, and not just been offered it.
	picked bool
	// advised indexes the option that the hand points out, while there is advice. pending is set while that is on its way.
	advice  *review.Advice
	advised int
	pending bool
	// pointed is another movable pawn under the pointer, whose moves are previewed.
	pointed engine.PawnSet
	refused refusal
}

// refusal is a pawn that was clicked in vain, why it cannot move, and the squares that are to blame.
type refusal struct {
	pawn   engine.PawnSet
	text   string
	causes []board.Spot
}

// offer lists the options of a position, and keeps the selection if it is the same as before.
func (c *chooser) offer(p *engine.Position) {
	if c.position != *p {
		*c = chooser{position: *p, options: optionsOf(p)}
	}
}

// optionsOf returns the options by pawn, the leading pawn first, and for each pawn the nearest first.
func optionsOf(p *engine.Position) []option {
	var options []option
	_, forced := p.OnlyEnd()
	for pawn := range p.Moves().Pawns().All() {
		both, possible := bothDice(p, pawn)
		for move := range p.Moves().All() {
			// Where the play can end in only one way, a die at a time is no other choice.
			if move.Pawn == pawn && (!possible || !forced) {
				options = append(options, optionOf(p, move))
			}
		}
		if possible {
			options = append(options, both)
		}
	}
	slices.SortStableFunc(options, func(a, b option) int {
		x, y := a.route, b.route
		return cmp.Or(cmp.Compare(y.From, x.From), cmp.Compare(p.Rank(x.Pawn), p.Rank(y.Pawn)), cmp.Compare(x.Pawn, y.Pawn), cmp.Compare(x.To, y.To))
	})
	return options
}

// optionOf returns the option of one pawn's legal moves in a row.
func optionOf(p *engine.Position, moves ...engine.Move) option {
	route, _ := board.FirstRun(board.RoutesOf(*p, moves))
	end, steps := *p, 0
	for _, move := range moves {
		end.PlayUnchecked(move)
		steps += int(move.Steps)
	}
	// A blockade may cut a move short. With several rolls in hand, the label must still tell which is spent.
	if len(p.Hand()) == 1 && route.From != 0 {
		steps = int(route.To - route.From)
	}
	route.Label = strconv.Itoa(steps)
	return option{moves, route, end.Hash()}
}

// bothDice returns the option of moving one pawn by the two dice in hand, in
// the order that captures most. The other order is still open, a die at a time.
func bothDice(p *engine.Position, pawn engine.Pawn) (option, bool) {
	dice := slices.DeleteFunc(p.Hand(), engine.Steps.Bonus)
	var best option
	if len(dice) != 2 {
		return best, false
	}
	for _, order := range [][]engine.Steps{{dice[0], dice[1]}, {dice[1], dice[0]}} {
		moves := []engine.Move{{Pawn: pawn, Steps: order[0]}, {Pawn: pawn, Steps: order[1]}}
		halfway, _, err := p.Play(moves[0])
		if err != nil || halfway.Check(moves[1]).Reason != 0 || p.Sparable(moves[0])|halfway.Sparable(moves[1]) != 0 {
			continue
		}
		if both := optionOf(p, moves...); best.moves == nil || both.route.Victims.Len() > best.route.Victims.Len() {
			best = both
		}
	}
	return best, best.moves != nil
}

func (c *chooser) selected() engine.PawnSet {
	if len(c.options) == 0 {
		return 0
	}
	return engine.PawnsOf(c.options[c.current].route.Pawn)
}

// shown returns the indexes of the options whose destinations are on the board.
func (c *chooser) shown() []int {
	if c.pending || c.guided() {
		return nil
	}
	return c.of(cmp.Or(c.pointed, c.selected()))
}

func (c *chooser) of(pawns engine.PawnSet) []int {
	var indexes []int
	for i, o := range c.options {
		if pawns.Has(o.route.Pawn) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// pick selects a pawn, and reports whether it can move.
func (c *chooser) pick(pawn engine.PawnSet) bool {
	own := c.of(pawn)
	if len(own) == 0 {
		return false
	}
	if c.selected() != pawn {
		c.current = own[0]
	}
	c.picked, c.pointed, c.refused = true, 0, refusal{}
	return true
}

// advise makes one option of all that the best play does next with one pawn, and points it out.
func (c *chooser) advise(advice *review.Advice, expected bool) {
	c.pending = expected && advice == nil
	if advice == c.advice {
		return
	}
	c.advice = advice
	if advice == nil {
		return
	}
	best := advice.Options[0].Moves
	_, length := board.FirstRun(board.RoutesOf(c.position, best))
	run := optionOf(&c.position, best[:length]...)
	c.advised = slices.IndexFunc(c.options, func(o option) bool {
		return o.route.Pawn == run.route.Pawn && o.route.To == run.route.To && o.route.Label == run.route.Label
	})
	if c.advised < 0 {
		c.advised, c.options = len(c.options), append(c.options, run)
	}
	c.options[c.advised] = run
	c.drop()
}

// guided reports whether the board shows only the move that is pointed out, as it does until the player picks another.
func (c *chooser) guided() bool { return c.advice != nil && !c.picked }

// drop lets go of the picked pawn.
func (c *chooser) drop() {
	c.picked, c.pointed, c.refused = false, 0, refusal{}
	if c.guided() {
		c.current = c.advised
	}
}

// distinct returns the index of one option for each end, such as that of two pawns on one square.
func (c *chooser) distinct() (indexes []int) {
	for i, o := range c.options {
		if slices.IndexFunc(c.options, func(other option) bool { return other.end == o.end && other.route.Label == o.route.Label }) == i {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// hasTwin reports whether another pawn could go the same way as the current one, to another end.
// That is so of two pawns with an opponent between them in a queue.
func (c *chooser) hasTwin() bool {
	own := c.options[c.current]
	return slices.ContainsFunc(c.options, func(o option) bool {
		return o.route.Pawn != own.route.Pawn && o.route.From == own.route.From && o.route.To == own.route.To && o.route.Label == own.route.Label && o.end != own.end
	})
}

// step goes to the next or the previous distinct option.
func (c *chooser) step(by int) {
	for distinct := c.distinct(); ; {
		c.current = (c.current + by + len(c.options)) % len(c.options)
		if slices.Contains(distinct, c.current) {
			break
		}
	}
	c.picked, c.pointed, c.refused = true, 0, refusal{}
}

// oneWayEach reports whether a click on any pawn that can move would move it.
func (c *chooser) oneWayEach() bool { return len(c.options) == c.position.Moves().Pawns().Len() }

// offered returns the option whose destination was hit.
func (c *chooser) offered(hit board.Hit) (int, bool) {
	// A movable pawn on a destination is meant for itself, until the player has picked the one that goes there.
	if shown := c.shown(); c.pointed == 0 && hit.Offer >= 0 && hit.Offer < len(shown) && (c.picked || len(c.of(hit.Pawn)) == 0) {
		return shown[hit.Offer], true
	}
	return 0, false
}

// clicked returns the option that a click plays: a destination's, the hand's, or the only one of a pawn.
func (c *chooser) clicked(hit board.Hit) (int, bool) {
	if option, found := c.offered(hit); found {
		return option, true
	}
	if hit.Hand && c.guided() {
		return c.advised, true
	}
	if own := c.of(hit.Pawn); len(own) == 1 {
		return own[0], true
	}
	return 0, false
}

// point previews what the pointer has come to.
func (c *chooser) point(hit board.Hit) {
	option, found := c.offered(hit)
	c.pointed = 0
	switch own := c.of(hit.Pawn); {
	case c.guided():
	case found:
		c.current = option
	case len(own) == 0 || c.selected() == hit.Pawn:
	case c.picked:
		c.pointed = hit.Pawn
	default:
		// Before a pawn is picked, the one last pointed at stays selected, so that its destinations can be clicked.
		c.current = own[0]
	}
}

// whyNot returns the most telling reason why a pawn cannot move.
func whyNot(p *engine.Position, pawn engine.Pawn) engine.Refusal {
	lengths := p.Hand()
	if p.Square(pawn) == engine.Nest {
		lengths = nil
		for _, face := range p.Rules().EntryFaces() {
			lengths = append(lengths, engine.Steps(face))
		}
	}
	var why engine.Refusal
	for _, steps := range lengths {
		if refusal := p.Check(engine.Move{Pawn: pawn, Steps: steps}); refusal.Reason > why.Reason {
			why = refusal
		}
	}
	return why
}

// mark puts the selection on the board.
func (c *chooser) mark(marks *board.Marks) {
	if c.guided() {
		marks.Hand = &c.options[c.advised].route
	}
	if c.pending || c.guided() {
		return
	}
	marks.Movable, marks.Selected = c.position.Moves().Pawns(), c.selected()
	shown := c.shown()
	for _, i := range shown {
		marks.Offers = append(marks.Offers, c.options[i].route)
	}
	marks.Current = slices.Index(shown, c.current)
	if marks.Current < 0 {
		marks.Current = len(shown) - 1
	}
}
