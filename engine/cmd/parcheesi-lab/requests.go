package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
)

const requestForms = "plays DICE POSITION, rank DICE POSITION, choose LEVEL DICE POSITION or chances POSITION"

// The limits of plays. It takes house rules, such as mercy with capture bonuses, to reach them.
const (
	mostEnds      = 100_000
	mostPositions = 400_000
)

// answer does one request of the pipe.
func answer(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errors.New("an empty line: use " + requestForms)
	}
	switch request := strings.ToLower(words[0]); {
	case request == "plays" && len(words) > 2:
		return answerPlays(words[1], words[2:])
	case request == "rank" && len(words) > 2:
		return answerRank(ctx, words[1], words[2:])
	case request == "choose" && len(words) > 3:
		return answerChoose(ctx, words[1], words[2], words[3:])
	case request == "chances" && len(words) > 1:
		return answerChances(words[1:])
	}
	return "", fmt.Errorf("%q is not a request: use %s", textfile.Clip(strings.Join(words, " ")), requestForms)
}

func answerPlays(dice string, position []string) (string, error) {
	p, err := rolledPosition(dice, position)
	if err != nil {
		return "", err
	}
	ends, err := endsOf(&p)
	return strings.Join(slices.Sorted(maps.Keys(ends)), " | "), err
}

// endsOf returns the ends of the play that p is in, by their text.
func endsOf(p *engine.Position) (map[string]*engine.Position, error) {
	var plays engine.Plays
	if !plays.List(p, mostPositions) || plays.Len() > mostEnds {
		return nil, fmt.Errorf("the roll has too many ends to list: the limit is %d, and %d positions on the way to them", mostEnds, mostPositions)
	}
	ends := make(map[string]*engine.Position, plays.Len())
	for i := range plays.Len() {
		ends[plays.End(i).String()] = plays.End(i)
	}
	return ends, nil
}

func answerRank(ctx context.Context, dice string, position []string) (string, error) {
	before, err := unfinishedPosition(position)
	if err != nil {
		return "", err
	}
	p, err := rolledPosition(dice, position)
	if err != nil {
		return "", err
	}
	ends, err := endsOf(&p)
	if err != nil {
		return "", err
	}
	var ranking review.Ranking
	if p.Moving() {
		ranking, err = review.Rank(ctx, p)
	}
	// The coach ranks no roll that moves nothing, and only a sample of the very widest.
	options := ranking.Options
	for _, option := range options {
		delete(ends, option.End.String())
	}
	for _, text := range slices.Sorted(maps.Keys(ends)) {
		options = append(options, review.Option{End: *ends[text], Chance: ai.Estimate(*ends[text])[before.Turn()]})
	}
	slices.SortStableFunc(options, func(a, b review.Option) int { return cmp.Compare(b.Chance, a.Chance) })
	answers := make([]string, len(options))
	for i, option := range options {
		answers[i] = fmt.Sprintf("%.3f %v", option.Chance, option.End)
	}
	return strings.Join(answers, " | "), err
}

func answerChoose(ctx context.Context, level, dice string, position []string) (string, error) {
	player, err := ai.ParsePlayer(level)
	if err != nil {
		return "", err
	}
	p, err := rolledPosition(dice, position)
	if err != nil {
		return "", err
	}
	// With one key for all requests, the same request always has the same answer.
	const key = 0
	moves, err := ai.Choose(ctx, player, p, nil, key)
	for _, move := range moves {
		p.PlayUnchecked(move)
	}
	return p.String(), err
}

func answerChances(position []string) (string, error) {
	p, err := unfinishedPosition(position)
	if err != nil {
		return "", err
	}
	odds := ai.Estimate(p)
	var shares []string
	for seat := range p.Seats().All() {
		shares = append(shares, fmt.Sprintf("%v=%.3f", seat, odds[seat]))
	}
	return strings.Join(shares, " "), nil
}

func unfinishedPosition(words []string) (engine.Position, error) {
	situation, err := engine.ParseSituation(strings.Join(words, " "))
	p := situation.Start
	if err == nil && situation.Roll[0] != 0 {
		err = errors.New("give the dice before the position, and not as roll=")
	}
	if err == nil && p.Over() {
		err = engine.Refusal{Reason: engine.GameIsOver}
	}
	return p, err
}

func rolledPosition(dice string, words []string) (engine.Position, error) {
	p, err := unfinishedPosition(words)
	if err != nil {
		return p, err
	}
	if !p.Rules().RollFirst {
		return throw(p, dice)
	}
	// Under roll-first the request holds every die of the turn.
	faces := strings.Split(dice, "-")
	for i, face := range faces {
		if p, err = throw(p, face); err != nil {
			return p, err
		}
		if p.StillRolling() != (i < len(faces)-1) {
			return p, fmt.Errorf("%q is the wrong number of dice: under roll-first give them up to the roll that ends the rolling, as in 6-6-3",
				textfile.Clip(dice))
		}
	}
	return p, nil
}

func throw(p engine.Position, dice string) (engine.Position, error) {
	roll, err := engine.ParseRoll(dice)
	if err == nil {
		p, _, err = p.Roll(roll)
	}
	return p, err
}
