package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"parcheesi/engine/game"
	"parcheesi/resources"
)

// readRecord reads the one file that a command is given. "-" is standard input.
func readRecord(std streams, arguments []string) (g *game.Game, err error) {
	if len(arguments) != 1 {
		return nil, usageError("give one record, such as game" + game.Extension)
	}
	if arguments[0] == "-" {
		return game.Read(std.in)
	}
	g, err = game.ReadFile(arguments[0])
	if err != nil && !errors.As(err, new(*fs.PathError)) {
		err = fmt.Errorf("%s: %w", arguments[0], err)
	}
	return g, err
}

// languageValue is the flag --language.
type languageValue struct{ resources.Language }

func languageFlag(flags *pflag.FlagSet) *languageValue {
	value := &languageValue{resources.English}
	flags.Var(value, "language", fmt.Sprint("the language of the words, one of ", resources.Languages()))
	return value
}

func (l *languageValue) String() string { return string(l.Language) }

func (l *languageValue) Type() string { return "CODE" }

func (l *languageValue) Set(text string) error {
	l.Language = resources.Language(strings.ToLower(text))
	if !slices.Contains(resources.Languages(), l.Language) {
		return fmt.Errorf("use one of %v", resources.Languages())
	}
	return nil
}
