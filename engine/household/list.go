package household

import (
	"slices"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/textfile"
)

// List is the household's players at one moment. It never changes, so any goroutine may use it.
type List struct {
	// Players has the stored players in the order they came, and then those known only from records.
	Players []Player

	current ID
	// recorded has the names in the records.
	recorded []string
	byID     map[ID]int
	byName   map[string]int
	// former has those who once had a name, the first to give it up first.
	former map[string][]formerHolder
	claims map[Claim]int
}

type formerHolder struct {
	player int
	until  time.Time
}

// With returns the list of another book, and the same records.
func (l *List) With(book Book) *List { return listOf(book, l.recorded) }

func listOf(stored Book, recorded []string) *List {
	l := &List{
		current: stored.Current, recorded: recorded, byID: map[ID]int{}, byName: map[string]int{},
		former: map[string][]formerHolder{}, claims: map[Claim]int{},
	}
	for _, player := range stored.Players {
		l.add(player)
	}
	for _, holders := range l.former {
		slices.SortStableFunc(holders, func(a, b formerHolder) int { return a.until.Compare(b.until) })
	}
	for _, name := range recorded {
		if _, known := l.Named(name); !known {
			l.add(l.newcomer(name))
		}
	}
	l.giveFaces()
	return l
}

func (l *List) add(player Player) {
	at := len(l.Players)
	l.Players, l.byName[textfile.Fold(player.Name)] = append(l.Players, player), at
	for _, id := range player.IDs() {
		l.byID[id] = at
	}
	for _, former := range player.Former {
		key := textfile.Fold(former.Name)
		l.former[key] = append(l.former[key], formerHolder{at, former.Until})
	}
	for _, claim := range player.Claims {
		l.claims[claim] = at
	}
}

// newcomer returns a player with an id that nobody has.
func (l *List) newcomer(name string) Player {
	taken := func(id ID) bool {
		_, known := l.byID[id]
		return known
	}
	return Player{ID: freeID(name, taken), Name: strings.TrimSpace(name)}
}

// CheckName says why a name cannot be given to a player, or with an empty id to a new one.
func (l *List) CheckName(id ID, name string) error {
	if textfile.Fold(name) == "" {
		return ErrNoName
	}
	if at, taken := l.byName[textfile.Fold(name)]; taken && l.Players[at].ID != id {
		return ErrTaken
	}
	return game.CheckName(strings.TrimSpace(name))
}

// Current returns who the tour and the puzzles are for: the player chosen last,
// or else the first of the list, or else the guest.
func (l *List) Current() Player {
	if player, known := l.Get(l.current); known {
		return player
	}
	if len(l.Players) > 0 {
		return l.Players[0]
	}
	return Player{ID: Guest}
}

// Get returns the player of an id, which may have been merged into theirs.
func (l *List) Get(id ID) (Player, bool) {
	if at, known := l.byID[id]; known {
		return l.Players[at], true
	}
	return Player{ID: Guest}, id == Guest
}

// Named returns who a name means today: whoever has it, or else had it last. No name is the guest.
func (l *List) Named(name string) (Player, bool) {
	key := textfile.Fold(name)
	if at, known := l.byName[key]; known {
		return l.Players[at], true
	}
	if holders := l.former[key]; holders != nil {
		return l.Players[holders[len(holders)-1].player], true
	}
	return Player{ID: Guest}, key == ""
}

// Same reports whether two names mean one person. Guests are never the same.
func (l *List) Same(a, b string) bool {
	first, knownA := l.Named(a)
	second, knownB := l.Named(b)
	if knownA && knownB {
		return first.ID == second.ID && first.ID != Guest
	}
	return textfile.Fold(a) == textfile.Fold(b)
}

// Sitting is a person's seat in a recorded game.
type Sitting struct {
	Game    game.ID
	Created time.Time
	Seat    engine.Seat
	Name    string
}

// Who returns whose game it was, which is nobody's if they have started afresh since.
func (l *List) Who(s Sitting) ID { return l.Sitter(s).ownerOf(s.Created) }

func (p Player) ownerOf(created time.Time) ID {
	if created.Before(p.Since()) {
		return ""
	}
	return p.ID
}

// Sitter returns who sat in a seat, as they are today.
func (l *List) Sitter(s Sitting) Player {
	key := textfile.Fold(s.Name)
	if at, claimed := l.claims[Claim{s.Game, ColourOf(s.Seat)}]; claimed && key == "" {
		return l.Players[at]
	}
	for _, holder := range l.former[key] {
		if !s.Created.After(holder.until) {
			return l.Players[holder.player]
		}
	}
	if player, known := l.Named(s.Name); known {
		return player
	}
	return l.newcomer(s.Name)
}

// Among reports whether a name means the same person as any of some others.
func (l *List) Among(name string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return l.Same(name, other) })
}

// Today returns what the person of a name is called now.
func (l *List) Today(name string) string {
	if player, known := l.Named(name); known {
		return player.Name
	}
	return name
}

// Search returns the players whose names hold a text, whatever its accents.
func (l *List) Search(text string) []Player { return l.matching(text, strings.Contains) }

func (l *List) matching(text string, matches func(name, text string) bool) []Player {
	return slices.DeleteFunc(slices.Clone(l.Players), func(p Player) bool { return !matches(textfile.FoldAccents(p.Name), textfile.FoldAccents(text)) })
}

// Spelled returns who has a name, or else the only player who has it but for its accents.
func (l *List) Spelled(name string) (Player, bool) {
	if player, known := l.Named(name); known {
		return player, true
	}
	return only(l.matching(name, func(name, text string) bool { return name == text }))
}

// Meant is [List.Spelled], or else the only player whose name begins so.
func (l *List) Meant(typed string) (Player, bool) {
	if player, known := l.Spelled(typed); known {
		return player, true
	}
	return only(l.matching(typed, strings.HasPrefix))
}

func only(players []Player) (Player, bool) {
	if len(players) != 1 {
		return Player{}, false
	}
	return players[0], true
}

// Again returns a game of the same rules and players from the beginning: each
// person under today's name, a claimed guest as that player, and nobody twice.
func (l *List) Again(g *game.Game) game.Setup {
	setup, seating := g.Setup(), g.Seating()
	setup.Start, setup.FirstRoll = nil, engine.Roll{}
	var people []string
	for seat := range setup.Seats.All() {
		player := &seating[seat]
		if player.Computer {
			continue
		}
		player.Name = l.Sitter(Sitting{g.ID(), g.Created(), seat, player.Name}).Name
		if l.Among(player.Name, people) {
			player.Name = ""
		}
		people = append(people, player.Name)
	}
	setup.Players = seating
	return setup
}
