package newgame

import (
	"cmp"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/sheet/seats"
)

const (
	fewestPlayers = 2
	// smallTable is how many a board for four seats, and the fewest that make two teams.
	smallTable = 4
)

// Setup returns the game that the choices make under some rules. Anyone at
// Orange or Purple takes it to the board for six, and [game.New] refuses rules that have none.
func Setup(rules houserules.HouseRules, choices settings.Seats) game.Setup {
	setup := game.Setup{Rules: rules.Rules, RulesName: rules.Name, Seats: seated(choices)}
	if setup.Seats&^setup.Rules.Board.Seats() != 0 {
		_ = setup.Rules.Set("seats", "6") // a value that the switch has
	}
	for seat := range setup.Seats.All() {
		setup.SetPlayer(seat, seats.Player(seat, choices[seat]))
		if choices[seat].Player == settings.Person {
			setup.HeadStart[seat] = choices[seat].HeadStart
		}
	}
	return setup
}

// setupOf returns the game that all the choices make. The seats must be [fitted] to the rules.
func setupOf(rules houserules.HouseRules, choices settings.NewGame) game.Setup {
	rules.Rules = withTeams(rules.Rules, choices.Teams)
	if choices.Quick {
		rules.Rules = rulebook.Quick(rules.Rules)
	}
	setup := Setup(rules, choices.Seats)
	setup.Gentle, setup.TypedDice, setup.Practice = choices.Gentle, choices.RealDice, choices.Practice
	setup.Minutes = choices.Minutes
	return setup
}

// withTeams leaves rules that have teams of their own as they are.
func withTeams(rules engine.Rules, teams settings.Teams) engine.Rules {
	if changed, err := rules.With("teams", string(teams)); err == nil && rules.Teams == engine.NoTeams {
		return changed
	}
	return rules
}

// largestBoard returns the board for six, if the rules have one.
func largestBoard(rules engine.Rules) engine.Board {
	large, _ := rules.With("seats", "6") // a refusal returns the rules unchanged
	return large.Board
}

// boardFor returns the smallest board of the rules that seats so many.
func boardFor(rules engine.Rules, players int) engine.Board {
	if players > smallTable {
		return largestBoard(rules)
	}
	return rules.Board
}

func seatsWith(choices settings.Seats, kinds ...settings.Player) (set engine.SeatSet) {
	for seat, choice := range choices {
		if slices.Contains(kinds, choice.Player) {
			set |= engine.SeatsOf(engine.Seat(seat))
		}
	}
	return set
}

func seated(choices settings.Seats) engine.SeatSet {
	return seatsWith(choices, settings.Person, settings.Computer)
}

// fitted returns the choices with seats that the rules can take: all on their
// board, and everyone with a partner if there are teams.
func fitted(rules engine.Rules, choices settings.NewGame) settings.NewGame {
	set := seated(choices.Seats)
	if board := largestBoard(rules); set&^board.Seats() != 0 {
		choices.Seats = reseated(choices.Seats, board, min(set.Len(), smallTable))
	}
	setup := setupOf(houserules.HouseRules{Rules: rules}, choices)
	if _, err := startOf(setup.Rules, setup.Seats); err != nil && setup.Rules.Teams != engine.NoTeams {
		players := max(smallTable, setup.Seats.Len()+setup.Seats.Len()%2)
		choices.Seats = reseated(choices.Seats, boardFor(rules, players), players)
	}
	return choices
}

func startOf(rules engine.Rules, set engine.SeatSet) (engine.Position, error) {
	return engine.NewPosition(rules, set, engine.NewOpening(set).Turn())
}

// reseated fills so many seats of a board, two opposite ones at a time. The
// first person stays, and no person leaves while a computer is seated.
func reseated(choices settings.Seats, board engine.Board, players int) settings.Seats {
	var first engine.Seat
	if people := slices.Collect((seatsWith(choices, settings.Person) & board.Seats()).All()); len(people) > 0 {
		first = people[0]
	}
	var order []engine.Seat
	for i := range board.Seats().Len() / 2 {
		seat := engine.Seat((int(first) + i) % board.Seats().Len())
		order = append(order, seat, board.Opposite(seat))
	}
	order = order[:players]
	var leaving []settings.Seat
	for seat := range (seated(choices) &^ engine.SeatsOf(order...)).All() {
		if choices[seat].Player == settings.Person {
			leaving = append(leaving, choices[seat])
		}
		choices[seat].Player = settings.Nobody
	}
	for _, seat := range order {
		switch {
		case choices[seat].Player != settings.Person && len(leaving) > 0:
			choices[seat], leaving = leaving[0], leaving[1:]
		case choices[seat].Player == settings.Nobody:
			choices[seat].Player = settings.Computer
		}
	}
	return choices
}

func pairsUp(players int) bool { return players >= smallTable && players%2 == 0 }

// seatFor returns the seat that a newcomer takes. A named person takes that of a
// guest, or else an empty one, or else a computer's, unless it is among those
// that have been taken on purpose. Only then does the table grow to six.
func seatFor(choices settings.Seats, rules engine.Rules, who settings.Seat, favourite, taken engine.SeatSet) (engine.Seat, bool) {
	var guests, computers engine.SeatSet
	if who.Player == settings.Person && who.Name != "" {
		computers = seatsWith(choices, settings.Computer) &^ taken
		for seat := range (seatsWith(choices, settings.Person) &^ taken).All() {
			if choices[seat].Name == "" {
				guests |= engine.SeatsOf(seat)
			}
		}
	}
	board, empty := boardFor(rules, seated(choices).Len()), seatsWith(choices, settings.Nobody)
	if alone := slices.Collect(seated(choices).All()); len(alone) == 1 && favourite&empty == 0 {
		favourite = engine.SeatsOf(board.Opposite(alone[0]))
	}
	for _, free := range []engine.SeatSet{guests, empty & board.Seats(), computers, empty & largestBoard(rules).Seats()} {
		for seat := range cmp.Or(free&favourite, free).All() {
			return seat, true
		}
	}
	return 0, false
}

// closedUp returns the seats after someone has left: on the smaller board if they fit it, and two of them opposite.
func closedUp(choices settings.Seats, rules engine.Rules) settings.Seats {
	players, board := seated(choices), boardFor(rules, seated(choices).Len())
	wanted := board.Seats()
	if first := slices.Collect((players & wanted).All()); players.Len() == fewestPlayers && first != nil {
		stays := first[max(0, slices.IndexFunc(first, func(seat engine.Seat) bool { return choices[seat].Player == settings.Person }))]
		wanted = engine.SeatsOf(stays, board.Opposite(stays))
	}
	free := slices.Collect((wanted &^ players).All())
	for i, seat := range slices.Collect((players &^ wanted).All()) {
		choices[seat], choices[free[i]] = choices[free[i]], choices[seat]
	}
	return choices
}
