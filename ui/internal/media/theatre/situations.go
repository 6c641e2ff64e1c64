package theatre

import (
	"sync"

	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/media/sound"
)

// situation is something worth a remark. It names a table of messages.
type situation string

const (
	start         situation = "start"
	catchphrase   situation = "catchphrase"
	capture       situation = "capture"
	double        situation = "double"
	triple        situation = "triple"
	revenge       situation = "revenge"
	captured      situation = "captured"
	massacred     situation = "massacred"
	betrayed      situation = "betrayed"
	hounded       situation = "hounded"
	soClose       situation = "so-close"
	soSoon        situation = "so-soon"
	waiting       situation = "waiting"
	relief        situation = "relief"
	blockade      situation = "blockade"
	blocked       situation = "blocked"
	pileUp        situation = "pile-up"
	freed         situation = "freed"
	sparing       situation = "sparing"
	spared        situation = "spared"
	third         situation = "third"
	thirdHarmless situation = "third-harmless"
	gloat         situation = "gloat"
	goal          situation = "goal"
	oneToGo       situation = "one-to-go"
	overshoot     situation = "overshoot"
	win           situation = "win"
	lose          situation = "lose"
	finished      situation = "finished"
	floor         situation = "floor"
	swap          situation = "swap"
	hooting       situation = "hoot"
	howling       situation = "howl"
	dancing       situation = "dance"
	whispering    situation = "whisper"
	hexing        situation = "hex"
	hexed         situation = "hexed"
)

// table returns what the ids of the situation's lines begin with.
func (s situation) table() string { return "theatre." + string(s) + "." }

// staging says how a situation is played.
type staging struct {
	// chance is that of a remark, when the table has been quiet for a while.
	// One that is certain does not wait for quiet.
	chance  float64
	gesture Gesture
	// mimed has the gesture made even when nothing is said.
	mimed bool
}

const certain = 1

var stagings = map[situation]staging{
	start:         {chance: certain},
	catchphrase:   {chance: 0.3, gesture: Hoot},
	capture:       {chance: 0.6, gesture: Hoot},
	double:        {chance: 0.9, gesture: Dance, mimed: true},
	triple:        {chance: certain, gesture: Dance, mimed: true},
	revenge:       {chance: 0.8, gesture: Dance},
	captured:      {chance: 0.6, gesture: Howl, mimed: true},
	massacred:     {chance: 0.8, gesture: Howl, mimed: true},
	betrayed:      {chance: 0.8, gesture: Howl, mimed: true},
	hounded:       {chance: 0.7, gesture: Howl, mimed: true},
	soClose:       {chance: 0.9, gesture: Howl, mimed: true},
	soSoon:        {chance: 0.6, gesture: Howl, mimed: true},
	waiting:       {chance: 0.8},
	relief:        {chance: 0.8, gesture: Dance},
	blockade:      {chance: 0.2},
	blocked:       {chance: 0.3},
	pileUp:        {chance: 0.9, gesture: Hoot},
	freed:         {chance: 0.3},
	sparing:       {chance: 0.5},
	spared:        {chance: 0.3},
	third:         {chance: certain, gesture: Catastrophe, mimed: true},
	thirdHarmless: {chance: certain, gesture: Hoot},
	gloat:         {chance: 0.9, gesture: Hoot},
	goal:          {chance: 0.5, gesture: Dance, mimed: true},
	oneToGo:       {chance: certain, gesture: Dance, mimed: true},
	overshoot:     {chance: 0.15},
	win:           {chance: certain, gesture: Finale, mimed: true},
	lose:          {chance: certain},
	finished:      {chance: certain, gesture: Dance, mimed: true},
	floor:         {chance: certain},
	swap:          {chance: certain},
	hooting:       {gesture: Hoot},
	howling:       {gesture: Howl},
	dancing:       {gesture: Dance},
	whispering:    {},
	hexing:        {},
	hexed:         {},
}

var soundOf = map[Gesture]sound.Cue{
	Howl: sound.Howl, Dance: sound.Dance, Hoot: sound.Hoot, Catastrophe: sound.Catastrophe, Finale: sound.Finale,
}

// repertoire holds the ids of a situation's lines. Full includes family.
type repertoire struct{ family, full []string }

// repertoires counts the lines in the translations, so that adding one takes no code.
var repertoires = sync.OnceValue(func() map[situation]repertoire {
	all := map[situation]repertoire{}
	for s := range stagings {
		table := s.table()
		all[s] = repertoire{cast.Lines(table), append(cast.Lines(table), cast.Lines(table+"full")...)}
	}
	return all
})
