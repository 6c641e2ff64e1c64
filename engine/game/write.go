package game

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parcheesi/engine"
)

// The record's format.
const (
	// Extension ends the name of a record's file.
	Extension = ".parcheesi"
	// MaxRecordSize is the size in bytes of the largest record that is read.
	MaxRecordSize = 4 << 20

	newestFormat = 3
)

// Record returns the game as the text that [Read] reads.
func (g *Game) Record() []byte {
	var text bytes.Buffer
	g.writeHeading(&text)
	for i := range g.steps {
		writeStep(&text, &g.steps[i])
	}
	return text.Bytes()
}

func (g *Game) writeHeading(text *bytes.Buffer) {
	setup := &g.setup
	fmt.Fprintf(text, "parcheesi record %d\nid %s\ncreated %s\n", newestFormat, g.id, g.created.Format(time.RFC3339))
	if !g.played.IsZero() {
		fmt.Fprintf(text, "played %s\n", g.played.Format(time.RFC3339))
	}
	// The revision comes first, so that newer rules are reported as newer and not as damage.
	fmt.Fprintf(text, "revision %d\nrules %v\n", g.revision, setup.Rules)
	if setup.RulesName != "" {
		fmt.Fprintf(text, "house-rules %q\n", setup.RulesName)
	}
	if setup.Gentle {
		text.WriteString("table gentle\n")
	}
	if setup.Start != nil {
		fmt.Fprintf(text, "start %v\n", setup.Start)
	}
	if setup.FirstRoll != (engine.Roll{}) {
		fmt.Fprintf(text, "first-roll %v\n", setup.FirstRoll)
	}
	if setup.Minutes > 0 {
		fmt.Fprintf(text, "minutes %d\n", setup.Minutes)
	}
	if g.playTime >= time.Second {
		fmt.Fprintf(text, "seconds-played %d\n", g.playTime/time.Second)
	}
	if setup.Practice {
		text.WriteString("mode practice\n")
	}
	source := "seeded"
	if setup.TypedDice {
		source = "typed"
	}
	fmt.Fprintf(text, "dice %s\nseed %v\n", source, g.seed)
	for seat := range setup.Seats.All() {
		fmt.Fprintf(text, "seat %v %s\n", seat, playerText(setup.Players[seat]))
		if pawns := setup.HeadStart[seat]; pawns > 0 {
			fmt.Fprintf(text, "head-start %v %d\n", seat, pawns)
		}
	}
	text.WriteByte('\n')
}

func writeStep(text *bytes.Buffer, step *Step) {
	switch {
	case step.Given:
	case step.Kind == OpeningRolled:
		fmt.Fprintf(text, "%v opens %v\n", step.Seat, step.Roll)
	case step.Kind == Rolled:
		fmt.Fprintf(text, "%v rolls %v\n", step.Seat, step.Roll)
	case step.Kind == Moved:
		pawn := step.Move.Pawn
		fmt.Fprintf(text, "%v moves %s by %d from %v to %v", step.Seat, pawnText(pawn), step.Move.Steps,
			step.Before.Square(pawn), step.After.Square(pawn))
		if step.Move.Spare != 0 {
			text.WriteString(" sparing")
			for spared := range step.Move.Spare.All() {
				text.WriteString(" " + pawnText(spared))
			}
		}
		text.WriteByte('\n')
	case step.Kind == SeatChanged:
		fmt.Fprintf(text, "%v becomes %s\n", step.Seat, playerText(step.Player))
	case step.Kind == DieSwapped:
		fmt.Fprintf(text, "%v swaps %q\n", step.Seat, step.Player.Die)
	case step.Kind == HelpChanged:
		fmt.Fprintf(text, "%v gets %s\n", step.Seat, cmp.Or(helpText(step.Player.Help), noHelp))
	case step.Kind == AidUsed:
		fmt.Fprintf(text, "%v uses %s\n", step.Seat, step.Aid)
	case step.Kind == LastRoundCalled:
		fmt.Fprintf(text, "%v calls last-round %d\n", step.Seat, step.Round)
	case step.Kind == PlayedOn:
		fmt.Fprintf(text, "%v lets the others finish\n", step.Seat)
	}
}

func pawnText(pawn engine.Pawn) string { return pawn.Seat().String() + strconv.Itoa(pawn.Index()+1) }

func playerText(player Player) string {
	text := "person"
	if player.Computer {
		text = "computer"
	}
	fields := [][2]string{{"name", player.Name}, {"level", player.Level}, {"character", player.Character}, {"die", player.Die}, {"help", helpText(player.Help)}}
	for _, field := range fields {
		if key, value := field[0], field[1]; value != "" {
			text += " " + key + " " + strconv.Quote(value)
		}
	}
	return text
}

func helpText(help Help) string {
	var words []string
	for _, hand := range help.hands() {
		if *hand.on {
			words = append(words, hand.word)
		}
	}
	return strings.Join(words, " ")
}
