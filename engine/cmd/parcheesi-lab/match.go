package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/houserules"
	"parcheesi/engine/internal/match"
)

var matchCommand = command{
	name: "match", arguments: "PLAYER PLAYER [PLAYER [PLAYER]]",
	summary: "play computers against each other, and print their win rates",
	details: `
Plays two to four computers against each other, on every core. A player is a
level (easy, medium, hard, expert), a level with a character (hard:leveller,
hopper, buddy, ambusher, blockader or reciprocator), or a yardstick (random,
racer, careful):

  parcheesi-lab match --rules extreme hard careful careful careful

The same dice are played once for each rotation of the seats, so the number of
games is rounded up to a multiple of the players. The same command gives the
same figures on any machine.`,
	prepare: func(flags *pflag.FlagSet) action {
		var m match.Match
		rules := flags.String("rules", "classic", "a rule set, one with switches (extreme+mercy=on), or a house-rules file: `RULES`")
		games := flags.Int("games", 1000, "play `N` games")
		flags.Uint64Var(&m.Seed, "seed", 1, "the `NUMBER` that the dice follow from")
		flags.BoolVar(&m.Habits, "habits", false, "count how often each player does each character's thing")
		flags.BoolVar(&m.Calibration, "calibration", false, "count how often positions given 10, 20, ... 90 % were won")
		return func(ctx context.Context, std streams, arguments []string) (err error) {
			if m.Players, err = parsePlayers(arguments); err != nil {
				return err
			}
			if err := checkGames(int64(*games)); err != nil {
				return err
			}
			if m.Rules, err = matchRules(*rules); err != nil {
				return err
			}
			m.Deals = (*games + len(m.Players) - 1) / len(m.Players)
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

// parsePlayers also takes players joined by commas, as the window's --players has them.
func parsePlayers(arguments []string) ([]ai.Player, error) {
	names := strings.FieldsFunc(strings.Join(arguments, ","), func(r rune) bool { return r == ',' })
	if len(names) < 2 || len(names) > engine.SeatCount {
		return nil, usageError(fmt.Sprintf("a match needs two to four players, not %d", len(names)))
	}
	players := make([]ai.Player, len(names))
	for i, name := range names {
		player, err := ai.ParsePlayer(name)
		if err != nil {
			return nil, usageError(err.Error())
		}
		players[i] = player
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

// gamesBar returns a progress bar that counts games. Its errors are of no account.
func gamesBar(w io.Writer, title string, games int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(games,
		progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(title), progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/2), progressbar.OptionClearOnFinish())
}

func playMatch(ctx context.Context, std streams, m *match.Match) error {
	bar := gamesBar(std.err, "games", int64(m.Games()))
	result, err := m.Play(ctx, func() { _ = bar.Add(1) })
	if err != nil {
		return err
	}
	w := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%v, %d games, seed %d\n\nplayer\tseats\twon by each\t95 %% interval\n", m.Rules, m.Games(), m.Seed)
	for _, standing := range result.Standings {
		rate, margin := result.WinRate(standing)
		fmt.Fprintf(w, "%v\t%d\t%.1f %%\t± %.1f\n", standing.Player, standing.Seats, 100*rate, 100*margin)
	}
	if m.Habits {
		printHabits(w, result)
	}
	if m.Calibration {
		printCalibration(w, &result.Calibration)
	}
	return w.Flush()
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
			won = fmt.Sprintf("%.1f %%", 100*float64(band.Won)/float64(band.Positions))
		}
		fmt.Fprintf(w, "%d %%\t%s\t%d\n", 10*(i+1), won, band.Positions)
	}
}
