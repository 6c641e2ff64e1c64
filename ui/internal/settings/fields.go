package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/textfile"
)

const (
	maxWindowSide = 16384
	maxPath       = 4096
)

// field ties a key of the file to its place in one [Settings].
type field struct {
	key string
	// allowed lists the values without words, so that it suits any language.
	// It is empty for free text.
	allowed string
	// value is a string, a bool or an int, as TOML writes it.
	value any
	// parse stores a value, or reports false and leaves the place alone.
	parse func(text string) bool
}

func (s *Settings) fields() []field {
	fields := []field{
		oneOf("speed", &s.Speed, Speeds()),
		oneOf("computer_speed", &s.ComputerSpeed, append([]Speed{SameSpeed}, Speeds()...)),
		boolean("auto_roll", &s.AutoRoll),
		boolean("auto_forced_moves", &s.AutoForcedMoves),
		boolean("explicit_end_turn", &s.ExplicitEndTurn),
		boolean("square_numbers", &s.SquareNumbers),
		boolean("upright_board", &s.UprightBoard),
		boolean("board_only", &s.BoardOnly),
		boolean("show_log", &s.ShowLog),
		oneOf("theme", &s.Theme, Themes()),
		oneOf("text_size", &s.TextSize, TextSizes()),
		oneOf("pieces", &s.Pieces, AllPieces()),
		boolean("reduced_motion", &s.ReducedMotion),
		boolean("full_screen", &s.FullScreen),
		boolean("window.maximised", &s.Maximised),
		number("window.width", &s.Window.Width, MinWidth, maxWindowSide),
		number("window.height", &s.Window.Height, MinHeight, maxWindowSide),
		oneOf("language", &s.Language, Languages()),
		number("volume", &s.Volume, 0, 100),
		boolean("mute", &s.Mute),
		boolean("speech", &s.Speech),
		oneOf("melodrama", &s.Melodrama, append([]Melodrama{MelodramaUnchosen}, Melodramas()...)),
		line("rules", &s.NewGame.Rules, maxPath),
		boolean("quick_game", &s.NewGame.Quick),
		number("minutes", &s.NewGame.Minutes, 0, game.MaxMinutes),
		boolean("real_dice", &s.NewGame.RealDice),
		boolean("practice", &s.NewGame.Practice),
		boolean("gentle", &s.NewGame.Gentle),
		oneOf("teams", &s.NewGame.Teams, []Teams{NoTeams, Friends, Rivals}),
		boolean("coach.danger", &s.Coach.Danger),
		boolean("coach.chances", &s.Coach.Chances),
		boolean("coach.tutor", &s.Coach.Tutor),
	}
	for i, colour := range household.Colours() {
		seat, prefix := &s.NewGame.Seats[i], "seats."+string(colour)+"."
		fields = append(fields,
			oneOf(prefix+"player", &seat.Player, []Player{Person, Computer, Nobody}),
			line(prefix+"name", &seat.Name, game.MaxName),
			oneOf(prefix+"level", &seat.Level, Levels()),
			oneOf(prefix+"character", &seat.Character, Characters()),
			oneOf(prefix+"die", &seat.Die, append(dice.AllLooks(), "")),
			boolean(prefix+"auto_roll", &seat.Help.AutoRoll),
			boolean(prefix+"auto_forced_moves", &seat.Help.AutoForced),
			boolean(prefix+"good_move", &seat.Help.GoodMove),
			number(prefix+"head_start", &seat.HeadStart, 0, int(game.MaxHeadStart)),
		)
	}
	return fields
}

func oneOf[T ~string](key string, place *T, values []T) field {
	return field{key, textfile.List(values), string(*place), func(text string) bool {
		known := slices.Contains(values, T(textfile.Lower(text)))
		if known {
			*place = T(textfile.Lower(text))
		}
		return known
	}}
}

func boolean(key string, place *bool) field {
	return field{key, "true, false", *place, func(text string) bool {
		switch textfile.Lower(text) {
		case "true", "yes", "on", "1":
			*place = true
		case "false", "no", "off", "0":
			*place = false
		default:
			return false
		}
		return true
	}}
}

func number[T ~int | ~uint8](key string, place *T, least, most int) field {
	return field{key, fmt.Sprintf("%d–%d", least, most), int(*place), func(text string) bool {
		value, err := strconv.Atoi(textfile.Lower(text))
		fits := err == nil && value >= least && value <= most
		if fits {
			*place = T(value)
		}
		return fits
	}}
}

func line(key string, place *string, limit int) field {
	return field{key, "", *place, func(text string) bool {
		fits := uniseg.GraphemeClusterCount(text) <= limit && !strings.ContainsFunc(text, unicode.IsControl)
		if fits {
			*place = text
		}
		return fits
	}}
}

// Check returns an error that lists the allowed values, if the key does not take this one.
func Check(key, value string) error {
	var scratch Settings
	for _, field := range scratch.fields() {
		if field.key == key && !field.parse(value) {
			return fmt.Errorf("%q is not one of %s", textfile.Clip(value), field.allowed)
		}
	}
	return nil
}
