package table

import (
	"parcheesi/engine"
	"parcheesi/ui/internal/board"
	"parcheesi/ui/internal/sound"
)

// boardInput turns what the pointer does on the board into selections and moves.
type boardInput struct{ *Table }

// offered returns the index of the option whose destination was hit.
func (in boardInput) offered(hit board.Hit) (int, bool) {
	c := &in.chooser
	// A movable pawn on a destination is meant for itself, until the player has picked the one that goes there.
	if shown := c.shown(); hit.Offer >= 0 && hit.Offer < len(shown) && (c.picked || len(c.of(hit.Pawn)) == 0) {
		return shown[hit.Offer], true
	}
	return 0, false
}

// Pointed implements [board.Input].
func (in boardInput) Pointed(hit board.Hit) {
	if in.flow.await != awaitMove {
		return
	}
	c := &in.chooser
	if c.pointed != 0 {
		hit.Offer = board.NoOffer // of the preview, which ends when the pointer leaves its pawn
	}
	c.pointed = 0
	if i, found := in.offered(hit); found {
		c.current = i
	} else if len(c.of(hit.Pawn)) > 0 {
		c.pointed = hit.Pawn
		// Before a pawn is picked, the one last pointed at stays selected, so that its destinations can be clicked.
		if !c.picked && c.selected() != hit.Pawn {
			c.current = c.of(hit.Pawn)[0]
		}
		if c.selected() == hit.Pawn {
			c.pointed = 0
		}
	}
	in.showMarks()
}

// Clicked implements [board.Input].
func (in boardInput) Clicked(hit board.Hit) {
	in.focus()
	if in.skip() {
		return
	}
	if in.flow.await != awaitMove {
		in.refuseOutOfTurn(hit.Pawn)
		return
	}
	c := &in.chooser
	if c.pointed != 0 {
		hit.Offer = board.NoOffer
	}
	if i, found := in.offered(hit); found {
		in.choose(c.options[i].moves)
		return
	}
	switch own := c.of(hit.Pawn); {
	case c.picked && c.selected() == hit.Pawn && len(own) == 1:
		in.choose(c.options[own[0]].moves)
		return
	case c.pick(hit.Pawn):
	case hit.Pawn != 0:
		in.refuse(hit.Pawn)
	default:
		c.picked, c.refused = false, 0
	}
	in.showChoice()
}

func (in boardInput) refuse(pawns engine.PawnSet) {
	for pawn := range pawns.All() {
		in.chooser.refuse(pawn)
		in.sound(sound.Refusal)
	}
}

// refuseOutOfTurn tells a player who clicks a pawn that the dice come first.
func (in boardInput) refuseOutOfTurn(pawns engine.PawnSet) {
	if in.flow.await == awaitRoll || in.flow.await == awaitTypedRoll {
		in.chooser = chooser{refused: pawns, refusal: engine.Refusal{Reason: engine.MustRoll}}
		in.showChoice()
	}
}

// Lifted implements [board.Input].
func (in boardInput) Lifted(pawn engine.Pawn) bool {
	if in.flow.await != awaitMove || !in.chooser.pick(engine.PawnsOf(pawn)) {
		return false
	}
	in.focus()
	in.showChoice()
	return true
}

// Dropped implements [board.Input]. A pawn that is dropped on no destination stays selected.
func (in boardInput) Dropped(hit board.Hit) {
	in.chooser.pointed = 0
	if i, found := in.offered(hit); found && in.flow.await == awaitMove {
		in.choose(in.chooser.options[i].moves)
		return
	}
	in.showChoice()
}
