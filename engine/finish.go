package engine

// finish follows a move that brought home the last pawn that its owner needs.
func (p *Position) finish(log *eventLog) {
	if p.rules.Teams != NoTeams && p.owner == p.turn && !p.helping.Has(p.rules.Board.Opposite(p.turn)) {
		p.joinPartner(log)
		return
	}
	place := p.placings + 1
	p.place(p.turn)
	log.add(Event{Kind: Finished, Seat: p.turn, Place: place})
	if p.rules.PlayOn {
		p.clearAway(log)
	}
	if !p.over {
		p.passTurn(log)
		return
	}
	p.beginTurn(p.placed[0])
	log.add(Event{Kind: Won, Seat: p.turn})
}

// joinPartner ends the play of the first of a team to finish, who keeps any
// roll that it has earned.
func (p *Position) joinPartner(log *eventLog) {
	partner := p.rules.Board.Opposite(p.turn)
	log.add(Event{Kind: JoinsPartner, Seat: p.turn, Other: partner})
	p.clearAway(log)
	log.dropped(p.turn, p.play.hand)
	p.helping |= SeatsOf(p.turn)
	p.owner, p.play.hand, p.play.legal = partner, 0, 0
	p.endPlay(log)
}

// clearAway sends back the other pawns of a colour that has finished. They
// would stand in the way for the rest of the game.
func (p *Position) clearAway(log *eventLog) { p.sendBack(p.stragglers(p.owner), log) }

func (p *Position) stragglers(seat Seat) PawnSet { return seat.Pawns() &^ p.Home() &^ p.On(Nest) }

// place gives the next place to the seat, and to its partner with it.
func (p *Position) place(seat Seat) {
	p.placed[p.placings] = seat
	p.placings++
	if p.rules.Teams != NoTeams {
		p.placed[p.placings] = p.rules.Board.Opposite(seat)
		p.placings++
		p.helping |= p.rules.Side(seat)
	}
	p.over = !p.rules.PlayOn || p.Playing().Len() == 1
}
