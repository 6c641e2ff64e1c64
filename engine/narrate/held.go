package narrate

import "parcheesi/engine"

// Held words who holds a pawn on its bench and what would free it, in two
// sentences. A pawn that is not held gives "".
func (n Narrator) Held(p *engine.Position, pawn engine.Pawn) string {
	holders := p.Holders(pawn)
	if len(holders) == 0 {
		return ""
	}
	var leavers []string
	toLeave := 0
	for _, pawns := range holders {
		toLeave += pawns.Len() - 1
		leavers = append(leavers, n.words.Plural("narrate.held.leavers", pawns.Len()-1, args{"By": n.owners(pawns)}))
	}
	return n.words.Plural("narrate.held.pawn", len(holders), args{
		"Name": n.Name(pawn.Seat()), "Blockade": n.blockades(pawn.Seat(), holders),
		"Until": n.words.Plural("narrate.held.until", toLeave, args{"Leavers": n.list(leavers)}),
	})
}

// holdersOn returns what holds the foremost held pawn of a colour on a square.
func holdersOn(p *engine.Position, square engine.Square, owner engine.Seat) []engine.PawnSet {
	for _, pawn := range p.Queue(square) {
		if holders := p.Holders(pawn); pawn.Seat() == owner && len(holders) > 0 {
			return holders
		}
	}
	return nil
}

// blockades words one or more blockades as a seat meets them.
func (n Narrator) blockades(seat engine.Seat, blockades []engine.PawnSet) string {
	var texts []string
	for _, pawns := range blockades {
		switch owners := n.seatsOf(pawns); {
		case len(owners) > 1:
			texts = append(texts, n.words.Text("narrate.mixed_blockade", args{"By": n.owners(pawns)}))
		default:
			texts = append(texts, n.blockade(seat, owners[0]))
		}
	}
	return n.list(texts)
}

// blockade words one colour's blockade as the mover meets it.
func (n Narrator) blockade(mover, owner engine.Seat) string {
	if mover == owner {
		return n.words.Text("narrate.own_blockade")
	}
	return n.words.Text("narrate.blockade", args{"By": n.Name(owner)})
}

// owners names the players whose pawns these are.
func (n Narrator) owners(pawns engine.PawnSet) string {
	return n.Names(engine.SeatsOf(n.seatsOf(pawns)...))
}

func (n Narrator) seatsOf(pawns engine.PawnSet) []engine.Seat {
	var seats []engine.Seat
	for seat := range n.rules.Board.Seats().All() {
		if pawns&seat.Pawns() != 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// blockadesOn returns the pawns on a square that are behind a refusal or a
// stop: those that hold the owner's pawn, or else the colour that stands in the way.
func blockadesOn(p *engine.Position, owner engine.Seat, refusal engine.Refusal) []engine.PawnSet {
	if refusal.Reason == engine.HeldByBlockade {
		return holdersOn(p, refusal.Square, owner)
	}
	if pawns := p.On(refusal.Square) & p.Rules().Allies(refusal.By); pawns != 0 && refusal.Square.OnTrack() {
		return []engine.PawnSet{pawns}
	}
	return nil
}
