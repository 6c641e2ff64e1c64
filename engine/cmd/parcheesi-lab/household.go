package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/textfile"
	"parcheesi/resources"
)

var householdCommand = command{
	name: "household", arguments: "DIR",
	summary: "read a data folder as the game would, and print it as JSON",
	details: `
Reads a data folder, or a backup of one, as the game would, and changes nothing.
Prints the players with their games, wins and stars, each game once with the
newest first, the game to continue, the champions of each series, and whatever
is wrong with any file.`,
	prepare: func(flags *pflag.FlagSet) action {
		language := languageFlag(flags)
		return func(ctx context.Context, std streams, arguments []string) error {
			if len(arguments) != 1 {
				return usageError("give one data folder")
			}
			if _, err := os.ReadDir(arguments[0]); err != nil {
				return err
			}
			folder, err := library.Inspect(ctx, arguments[0])
			if err != nil {
				return err
			}
			report := householdOf(folder, language.Language)
			for _, trouble := range slices.Concat(folder.Troubles, settingsTroubles(arguments[0]), recordTroubles(folder)) {
				report.Troubles = append(report.Troubles, narrate.Trouble(language.Language, trouble))
			}
			encoder := json.NewEncoder(std.out)
			encoder.SetIndent("", "  ")
			encoder.SetEscapeHTML(false)
			return encoder.Encode(report)
		}
	},
}

type householdJSON struct {
	Players  []personJSON `json:"players"`
	Games    []recordJSON `json:"games"`
	Continue *game.ID     `json:"continue"`
	Series   []seriesJSON `json:"series"`
	Troubles []string     `json:"troubles"`
}

type personJSON struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Wins  int    `json:"wins"`
	Stars int    `json:"stars"`
}

type recordJSON struct {
	ID       game.ID   `json:"id"`
	Played   time.Time `json:"played"`
	Finished bool      `json:"finished"`
}

type seriesJSON struct {
	Champions []string `json:"champions"`
}

func householdOf(folder *library.Snapshot, language resources.Language) householdJSON {
	report := householdJSON{Players: []personJSON{}, Games: []recordJSON{}, Series: []seriesJSON{}, Troubles: []string{}}
	for _, player := range folder.People.Players {
		career := folder.Ledger.Career(player.ID)
		report.Players = append(report.Players, personJSON{player.Name, career.Games, career.Wins, folder.Earned(player).Stars})
	}
	for _, record := range folder.Records {
		if record.ID != "" {
			report.Games = append(report.Games, recordJSON{record.ID, record.Played, record.Finished})
		}
	}
	for _, record := range folder.Unfinished(1) {
		report.Continue = &record.ID
	}
	for _, series := range folder.Series() {
		champions := []string{}
		for seat := range series.Champions().All() {
			champions = append(champions, contenderName(folder.People, language, seat, series.Sat[seat]))
		}
		report.Series = append(report.Series, seriesJSON{champions})
	}
	return report
}

// contenderName gives a person's name as it was typed, an animal's, or else the colour.
func contenderName(people *household.List, language resources.Language, seat engine.Seat, who household.Contender) string {
	if player, _ := people.Get(who.Person); player.Name != "" {
		return player.Name
	}
	var seating game.Seating
	seating[seat] = game.Player{Computer: who.Person == "", Character: who.Character}
	return narrate.For(language, engine.Classic.Rules(), seating).Name(seat)
}

// settingsTroubles has what is wrong with the settings as TOML. Only the window knows their keys.
func settingsTroubles(dir string) []textfile.Trouble {
	file := textfile.NewFile(dir, library.SettingsFile)
	file.Peek()
	return file.Troubles()
}

func recordTroubles(folder *library.Snapshot) (troubles []textfile.Trouble) {
	for _, path := range slices.Sorted(slices.Values(folder.DamagedFiles())) {
		if _, err := game.ReadFile(path); err != nil {
			troubles = append(troubles, textfile.Trouble{Problem: textfile.Unreadable, Path: path, Cause: err})
		}
	}
	return troubles
}
