package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/houserules"
	"parcheesi/engine/internal/match"
)

var matchCommand = command{
	name: "match", arguments: "PLAYER PLAYER [PLAYER ...]",
	summary: "play computers against each other, and print their win rates",
	details: `
Plays two to six players against each other, on every core. A player is a level
(easy, medium, hard, expert, or tenths between two, as in medium+4), a level
with a character (hard:leveller, hopper, buddy, ambusher, blockader or
reciprocator), or a yardstick (random, racer, careful):

  parcheesi-lab match --rules extreme hard careful careful careful

More than four need seats=6 in the rules. With teams, partners are named in
seat order, or one player stands for each pair:

  parcheesi-lab match --rules ludo+teams=friends hard careful

LEVEL@COMMAND seats any program that speaks pipe. It is started once for each
core, and asked "choose LEVEL DICE POSITION" wherever it has a choice:

  parcheesi-lab match hard "hard@./other-lab pipe"

The same dice are played once for each rotation of the seats, so the number of
games is rounded up to a multiple of the players. The same command gives the
same figures on any machine. --luck has to weigh every roll that might have
fallen, so it pays most where the players are slow.`,
	prepare: func(flags *pflag.FlagSet) action {
		var m match.Match
		rules := flags.String("rules", "classic", "a rule set, one with switches (extreme+mercy=on), or a house-rules file: `RULES`")
		flags.IntVar(&m.Games, "games", 1000, "play `N` games")
		flags.Uint64Var(&m.Seed, "seed", 1, "the `NUMBER` that the dice follow from")
		flags.BoolVar(&m.Luck, "luck", false, "also give the win rates with the luck of the dice taken out")
		flags.BoolVar(&m.Habits, "habits", false, "count how often each player does each character's thing")
		flags.BoolVar(&m.Calibration, "calibration", false, "count how often positions given 10, 20, ... 90 % were won")
		return func(ctx context.Context, std streams, arguments []string) (err error) {
			if m.Players, err = parsePlayers(arguments); err != nil {
				return err
			}
			if err := checkGames(int64(m.Games)); err != nil {
				return err
			}
			if m.Rules, err = matchRules(*rules); err != nil {
				return err
			}
			return playMatch(ctx, std, &m)
		}
	},
}

func checkGames(games int64) error {
	const most = 1_000_000_000
	if games < 1 || games > most {
		return usageError(fmt.Sprintf("--games cannot be %d: use 1 to %d", games, most))
	}
	return nil
}

// parsePlayers also takes computers joined by commas, as the window's --players has them.
func parsePlayers(arguments []string) (players []match.Player, _ error) {
	for _, argument := range arguments {
		for _, name := range strings.FieldsFunc(argument, func(r rune) bool { return r == ',' && !strings.Contains(argument, "@") }) {
			player, err := match.ParsePlayer(name)
			if err != nil {
				return nil, usageError(err.Error())
			}
			players = append(players, player)
		}
	}
	return players, nil
}

func matchRules(text string) (engine.Rules, error) {
	if strings.HasSuffix(strings.ToLower(text), houserules.Extension) {
		house, err := houserules.ReadFile(text)
		return house.Rules, err
	}
	rules, err := engine.ParseRules(text)
	if err != nil {
		return rules, usageError(err.Error())
	}
	return rules, nil
}

// gamesBar returns a progress bar that counts games, and shows only on a terminal. Its errors are of no account.
func gamesBar(w io.Writer, title string, games int64) *progressbar.ProgressBar {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		w = io.Discard
	}
	return progressbar.NewOptions64(games,
		progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(title), progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/2), progressbar.OptionClearOnFinish())
}

func playMatch(ctx context.Context, std streams, m *match.Match) error {
	games, err := m.Length()
	if err != nil {
		return usageError(err.Error())
	}
	bar := gamesBar(std.err, "games", int64(games))
	result, err := m.Play(ctx, func() { _ = bar.Add(1) })
	if err != nil {
		return err
	}
	w := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%v, %d games, seed %d\n\n", m.Rules, games, m.Seed)
	printStandings(w, result, m.Luck)
	if m.Habits {
		printHabits(w, result)
	}
	if m.Calibration {
		printCalibration(w, &result.Calibration)
	}
	return w.Flush()
}

func printStandings(w io.Writer, result *match.Result, luck bool) {
	fmt.Fprint(w, "player\tseats\twon by each\t95 % interval")
	if luck {
		fmt.Fprint(w, "\tluck-adjusted\t95 % interval")
	}
	for _, standing := range result.Standings {
		rate, margin := result.WinRate(standing)
		fmt.Fprintf(w, "\n%v\t%d\t%.1f %%\t± %.1f", standing.Player, standing.Seats, 100*rate, 100*margin)
		if luck {
			rate, margin = result.AdjustedRate(standing)
			fmt.Fprintf(w, "\t%.1f %%\t± %.1f", 100*rate, 100*margin)
		}
	}
	fmt.Fprintln(w)
}

func printHabits(w io.Writer, result *match.Result) {
	fmt.Fprint(w, "\nin 100 choices")
	for _, character := range ai.Characters() {
		fmt.Fprintf(w, "\t%v", character)
	}
	for _, standing := range result.Standings {
		fmt.Fprintf(w, "\n%v", standing.Player)
		for _, character := range ai.Characters() {
			fmt.Fprintf(w, "\t%.2f", 100*standing.HabitRate(character))
		}
	}
	fmt.Fprintln(w)
}

func printCalibration(w io.Writer, calibration *match.Calibration) {
	fmt.Fprintf(w, "\ngiven ± %.1f\twon\tpositions\n", 100*match.BandWidth)
	for i, band := range calibration {
		won := "-"
		if band.Positions > 0 {
			won = fmt.Sprintf("%.1f %%", 100*band.WinRate())
		}
		fmt.Fprintf(w, "%d %%\t%s\t%d\n", 10*(i+1), won, band.Positions)
	}
}
