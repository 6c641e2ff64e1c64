package turn

import (
	"testing"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/review"
)

// In this position a 2 wins with Yellow's second pawn, and Red wins soon otherwise.
const matchPoint = "extreme+pawns-to-win=1 YR Y 0 r7=R 20=Y r6=Y"

func (r *rig) setHelp(help game.Help) {
	r.t.Helper()
	if err := r.SetHelp(engine.Yellow, help); err != nil {
		r.t.Fatal(err)
	}
	r.Advance()
}

func TestAHelpingHandRollsAndMakesForcedMovesForItsSeatAlone(t *testing.T) {
	r := newRig(t, gameAt(t, "extreme YR Y 0 6=Y 40=R", "2"), Config{})
	r.setHelp(game.Help{AutoRoll: true})
	r.rest()
	r.expect(Move, "extreme YR Y 0 6=Y 40=R")
	r.setHelp(game.Help{AutoRoll: true, AutoForced: true})
	r.rest()
	r.expect(Roll, "extreme YR R 0 8=Y 40=R")
	r.TakeBack()
	r.expect(Move, "extreme YR Y 0 6=Y 40=R")
}

func TestAChoiceIsNeverMadeForAPerson(t *testing.T) {
	r := newRig(t, gameAt(t, "extreme YR Y 0 6=Y 20=Y", "2"), Config{})
	r.setHelp(game.Help{AutoRoll: true, AutoForced: true})
	r.rest()
	r.expect(Move, "extreme YR Y 0 6=Y 20=Y")
}

func TestAGoodMoveIsPointedOutUnasked(t *testing.T) {
	r := rolled(t, matchPoint, "2")
	r.setHelp(game.Help{GoodMove: true})
	awaitEvent[Advised](r)
	r.Choose(r.Advice().Options[0].Moves...)
	r.rest()
	if r.Awaited() != Over || r.Advising() {
		t.Errorf("the advice led to %s", r.Game().Position())
	}
}

func TestTheTutorHoldsBackABlunderUntilThePlayerInsists(t *testing.T) {
	r := rolled(t, matchPoint, "2")
	r.wishes.Tutor = true
	r.moveTwo()
	doubt := awaitEvent[Doubted](r)
	r.expect(Move, "extreme+pawns-to-win=1 YR Y 0 20=Y r6=Y r7=R")
	r.Insist(doubt.Moves...)
	r.rest()
	r.expect(Roll, "extreme+pawns-to-win=1 YR R 0 22=Y r6=Y r7=R")
}

func TestAFirstPlayIsJudgedBeforeTheComputerAnswers(t *testing.T) {
	r := rolled(t, matchPoint, "2", redIsAComputer)
	r.JudgeFirstPlay()
	r.moveTwo()
	r.slow = true
	if verdict := awaitEvent[Judged](r); verdict.Grade != review.Blunder || r.LastStep().Seat != engine.Yellow {
		t.Errorf("the verdict is %v after %s", verdict.Grade, plays(r.Game()))
	}
}

// The plays of this position are too many to list: each pawn that is passed can be spared or not.
func TestAVeryWidePlayIsNotForcedAndGetsItsHintAndItsComputer(t *testing.T) {
	const wide = "american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G"
	r := rolled(t, wide, "11")
	r.setHelp(game.Help{AutoForced: true})
	r.Hint()
	awaitEvent[Advised](r)
	if r.Awaited() != Move || len(r.Advice().Options) == 0 {
		t.Errorf("%d is awaited", r.Awaited())
	}

	r = newRig(t, gameAt(t, wide, "11", func(s *game.Setup) { s.SetPlayer(engine.Yellow, game.Player{Computer: true, Level: "expert"}) }), Config{})
	r.until("the computer's move", func() bool { return r.LastStep().Kind == game.Moved })
}
