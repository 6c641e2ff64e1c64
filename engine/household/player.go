// Package household knows the people who play on this machine, and which of them
// sat in each recorded game. It knows no window.
//
// A record holds only a name, and is never rewritten. So everyone named in a
// record is a player without being stored, and players.toml holds just what no
// record can tell: favourites, former names, claims and fresh starts.
package household

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/textfile"
)

// ID tells players apart for good: it survives a new name. It suits a TOML key.
type ID string

// Guest stands for everyone who plays without a name. The empty ID is nobody.
const Guest ID = "guest"

// Player is one person of the household, or the [Guest], who has no name.
type Player struct {
	ID   ID     `toml:"id"`
	Name string `toml:"name"`
	Favourites
	// Resets has the times at which the player started afresh, the latest last.
	Resets []time.Time `toml:"resets,omitempty"`
	// Merged has the ids of the players who turned out to be this one.
	Merged []ID `toml:"merged,omitempty"`
	// Former has the names that the player, or one merged into them, has given up.
	Former []FormerName `toml:"former,omitempty"`
	// Claims has the seats in which the player was a guest.
	Claims []Claim `toml:"claim,omitempty"`

	// usualFace is given by a [List].
	usualFace Face
}

// Favourites are what a player is given when they sit down.
type Favourites struct {
	// Face, Colour and Die are empty for no favourite.
	Face   Face      `toml:"face,omitempty"`
	Colour Colour    `toml:"colour,omitempty"`
	Die    dice.Look `toml:"die,omitempty"`

	// Child is shown no grade or percentage, and spared the worst of the melodrama.
	Child bool `toml:"child,omitempty"`
	// BigAndClear has the largest text and pieces while the player is seated.
	BigAndClear bool `toml:"big_and_clear,omitempty"`

	AutoRoll   bool             `toml:"auto_roll,omitempty"`
	AutoForced bool             `toml:"auto_forced_moves,omitempty"`
	GoodMove   bool             `toml:"good_move,omitempty"`
	HeadStart  engine.PawnTally `toml:"head_start,omitempty"`
}

// FormerName is a name that means the player in games begun up to Until.
type FormerName struct {
	Name  string    `toml:"name"`
	Until time.Time `toml:"until"`
}

// Claim is one seat of one game.
type Claim struct {
	Game   game.ID `toml:"game"`
	Colour Colour  `toml:"colour"`
}

// Colour is a seat as a file names it.
type Colour string

var colours = [engine.MaxSeats]Colour{"yellow", "blue", "red", "green", "orange", "purple"}

// Colours returns the seats' names in order.
func Colours() []Colour { return slices.Clone(colours[:]) }

// Seat returns the seat of that name, or else Yellow and false.
func (c Colour) Seat() (engine.Seat, bool) {
	at := slices.Index(colours[:], c)
	return engine.Seat(max(at, 0)), at >= 0
}

// ColourOf returns a seat's name in a file.
func ColourOf(seat engine.Seat) Colour { return colours[seat] }

// IDs returns the player's own id and then those merged into it. Store things
// under the first, and look for them under all.
func (p Player) IDs() []ID { return append([]ID{p.ID}, p.Merged...) }

// Since returns when the player last started afresh, or the zero time. What they did before does not count.
func (p Player) Since() (since time.Time) {
	if len(p.Resets) > 0 {
		since = p.Resets[len(p.Resets)-1]
	}
	return since
}

// Seated returns the player as a game seats them, with their die and helping hand.
func (p Player) Seated(seat engine.Seat) game.Player {
	return game.Player{Name: p.Name, Die: string(dice.LookOf(seat, p.Die)), Help: p.Help()}
}

// Help returns the helping hands that a game notes.
func (f Favourites) Help() game.Help {
	return game.Help{AutoRoll: f.AutoRoll, AutoForced: f.AutoForced, GoodMove: f.GoodMove}
}

// SetChild also gives a child the helping hand, or takes it away. They still roll for themselves.
func (f *Favourites) SetChild(child bool) { f.Child, f.AutoForced, f.GoodMove = child, child, child }

// SetHelp is the reverse of Help.
func (f *Favourites) SetHelp(help game.Help) {
	f.AutoRoll, f.AutoForced, f.GoodMove = help.AutoRoll, help.AutoForced, help.GoodMove
}

// freeID comes from the name, so that a player has the same id before and after they are stored.
func freeID(name string, taken func(ID) bool) ID {
	for key := textfile.Fold(name); ; key += "\n" {
		sum := sha256.Sum256([]byte(key))
		if id := ID(hex.EncodeToString(sum[:6])); !taken(id) {
			return id
		}
	}
}
