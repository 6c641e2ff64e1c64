// Package settings keeps the player's choices in settings.toml.
package settings

import (
	"fmt"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/resources"
	"parcheesi/themes"
	"parcheesi/ui/internal/cast"
)

// Settings is every choice that outlasts a run. It is a comparable value.
type Settings struct {
	// Speed is the pace of people's moves, and of the computers' too unless
	// ComputerSpeed is set. Ask [Settings.SpeedOfComputers].
	Speed, ComputerSpeed Speed
	// AutoRoll and AutoForcedMoves are for every person, whatever their seat's help.
	AutoRoll        bool
	AutoForcedMoves bool
	ExplicitEndTurn bool
	SquareNumbers   bool
	// UprightBoard keeps Yellow at the bottom, even for a lone person of another colour.
	UprightBoard bool
	// BoardOnly hides the table's panel, and ShowLog opens its log.
	BoardOnly, ShowLog bool

	Theme         themes.ID
	TextSize      TextSize
	Pieces        Pieces
	ReducedMotion bool
	FullScreen    bool
	Maximised     bool
	Window        WindowSize
	// Language is "system", or a [resources.Language].
	Language string

	// Volume is from 0 to 100.
	Volume    int
	Mute      bool
	Melodrama Melodrama
	// Speech has the game read aloud.
	Speech bool

	NewGame NewGame
	Coach   Coach
}

// SpeedOfComputers returns the pace of the computers' moves.
func (s Settings) SpeedOfComputers() Speed {
	if s.ComputerSpeed == SameSpeed {
		return s.Speed
	}
	return s.ComputerSpeed
}

// WindowSize is the window's size when it is neither full screen nor maximised.
type WindowSize struct{ Width, Height int }

// The smallest window that every screen fits.
const (
	MinWidth  = 900
	MinHeight = 560
)

// NewGame holds the last choices on the New game screen.
type NewGame struct {
	// Rules names a preset or kept house rules.
	Rules string
	Quick bool
	// Minutes is how long the game is played before Last round is called, or 0.
	Minutes  int
	RealDice bool
	Practice bool
	// Gentle is [game.Setup.Gentle].
	Gentle bool
	Teams  Teams
	Seats  Seats
}

// Seats is who sits at each colour, indexed by seat. Anyone at orange or
// purple takes the game to the board for six.
type Seats [engine.MaxSeats]Seat

// Teams is a value of the rules' switch "teams".
type Teams string

// The ways to play in teams. With NoTeams the chosen rules stay as they are.
const (
	NoTeams Teams = "off"
	Friends Teams = "friends"
	Rivals  Teams = "rivals"
)

// Seat is who sits at one colour. What does not apply to its kind of player is
// kept for the day that it does.
type Seat struct {
	Player Player
	// Name is a person's. Empty stands for the colour's name.
	Name  string
	Level string
	// Character is empty for a plain computer.
	Character string
	// Die names the look of the seat's dice. Empty is the seat's usual one.
	Die dice.Look
	// Help and HeadStart are a person's helping hands.
	Help      game.Help
	HeadStart engine.PawnTally
}

// Coach holds the helps that can be shown during a game.
type Coach struct{ Danger, Chances, Tutor bool }

// Player is the kind of player in a seat.
type Player string

// The kinds of player.
const (
	Person   Player = "human"
	Computer Player = "computer"
	Nobody   Player = "none"
)

// Speed is the pace of animations and computers.
type Speed string

// The speeds.
const (
	Slow    Speed = "slow"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
	// SameSpeed has the computers follow the people's speed.
	SameSpeed Speed = "same"
)

// Speeds returns the speeds, slowest first.
func Speeds() []Speed { return []Speed{Slow, Normal, Fast, Instant} }

// TextSize is the size of all text.
type TextSize string

// The text sizes.
const (
	NormalText  TextSize = "normal"
	LargeText   TextSize = "large"
	LargestText TextSize = "largest"
)

// TextSizes returns the text sizes, smallest first.
func TextSizes() []TextSize { return []TextSize{NormalText, LargeText, LargestText} }

// Scale returns the size as a multiple of the normal one.
func (s TextSize) Scale() float32 {
	switch s {
	case LargeText:
		return 1.15
	case LargestText:
		return 1.3
	}
	return 1
}

// Pieces is what stands on the board.
type Pieces string

// The kinds of piece.
const (
	// OwnPieces are those that come in each game's box.
	OwnPieces Pieces = "auto"
	Pawns     Pieces = "pawns"
	Counters  Pieces = "counters"
)

// AllPieces returns the kinds of piece.
func AllPieces() []Pieces { return []Pieces{OwnPieces, Pawns, Counters} }

// Melodrama is how much theatre the table makes.
type Melodrama string

// The amounts of melodrama.
const (
	MelodramaUnchosen Melodrama = "auto"
	MelodramaOff      Melodrama = "off"
	MelodramaFamily   Melodrama = "family"
	MelodramaFull     Melodrama = "full"
)

// Melodramas returns the amounts that a player can choose.
func Melodramas() []Melodrama { return []Melodrama{MelodramaOff, MelodramaFamily, MelodramaFull} }

// For returns the amount in force in a game based on that preset.
func (m Melodrama) For(preset string) Melodrama {
	switch {
	case m != MelodramaUnchosen:
		return m
	case preset == "extreme":
		return MelodramaFull
	}
	return MelodramaFamily
}

// SystemLanguage follows the desktop's language.
const SystemLanguage = "system"

// Languages returns the values of [Settings.Language].
func Languages() []string {
	codes := []string{SystemLanguage}
	for _, language := range resources.Languages() {
		codes = append(codes, string(language))
	}
	return codes
}

// Levels returns the computers' levels, weakest first.
func Levels() []string { return ids(ai.Levels()) }

// Characters returns the computers' characters, after the empty id of none.
func Characters() []string { return ids(append([]ai.Character{ai.Plain}, ai.Characters()...)) }

func ids[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}

// Themes returns the values of [Settings.Theme].
func Themes() []themes.ID {
	all := []themes.ID{themes.System}
	for _, theme := range themes.All() {
		all = append(all, theme.ID)
	}
	return all
}

// Defaults returns the settings of a first run.
func Defaults() Settings {
	seat := func(player Player, animal cast.Animal) Seat {
		return Seat{Player: player, Level: "medium", Character: string(animal)}
	}
	return Settings{
		Speed: Normal, ComputerSpeed: SameSpeed, Theme: themes.System, TextSize: NormalText, Pieces: OwnPieces, Language: SystemLanguage,
		Window: WindowSize{Width: 1180, Height: 720}, Volume: 70, Melodrama: MelodramaUnchosen,
		NewGame: NewGame{
			Rules: "classic", Teams: NoTeams,
			Seats: Seats{
				seat(Person, cast.Penguin), seat(Computer, cast.Elephant), seat(Computer, cast.Cat),
				seat(Computer, cast.Frog), seat(Nobody, cast.Beaver), seat(Nobody, cast.Owl),
			},
		},
	}
}
