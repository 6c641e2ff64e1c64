package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/resources"
)

var reviewCommand = command{
	name: "review", arguments: "FILE",
	summary: "split a game into luck and skill, and find its worst decisions",
	details: `
Reviews a record, finished or not: each player's luck and skill, the chances
through the game, its turning points, the worst decisions with the better play,
and the dice. With --json the same comes as data, with chances from 0 to 1.`,
	prepare: func(flags *pflag.FlagSet) action {
		asJSON := flags.Bool("json", false, "print the review as JSON")
		language := languageFlag(flags)
		return func(ctx context.Context, std streams, arguments []string) error {
			g, err := readRecord(std, arguments)
			if err != nil {
				return err
			}
			report, err := review.Game(ctx, g, nil)
			if err != nil {
				return err
			}
			r := reviewed{g, report, narrate.For(language.Language, g.Setup().Rules, g.Seating())}
			if *asJSON {
				return r.printJSON(std.out)
			}
			return r.print(std.out)
		}
	},
}

// reviewed is a game with its review, ready to be printed.
type reviewed struct {
	game     *game.Game
	report   *review.Report
	narrator narrate.Narrator
}

func (r reviewed) seats() []engine.Seat { return slices.Collect(r.game.Setup().Seats.All()) }

func (r reviewed) print(w io.Writer) error {
	var text bytes.Buffer
	words := r.narrator.Words()
	for _, section := range []struct {
		title string
		print func(io.Writer)
	}{
		{"advice.report.results", r.printAccounts},
		{"advice.report.chances", r.printChances},
		{"advice.report.turning", r.printTurningPoints},
		{"advice.report.worst", r.printWorst},
		{"advice.report.dice", r.printDice},
	} {
		fmt.Fprintf(&text, "\n%s\n", words.Text(section.title))
		before, table := text.Len(), tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		section.print(table)
		table.Flush()
		if text.Len() == before {
			fmt.Fprintf(&text, "  %s\n", words.Text("advice.report.none"))
		}
	}
	_, err := w.Write(text.Bytes()[1:])
	return err
}

func (r reviewed) printAccounts(w io.Writer) {
	words := r.narrator.Words()
	points := func(change float64) string { return review.Points(words.Language, change) }
	fmt.Fprintf(w, "  %s\n", words.Text("advice.report.columns"))
	for _, seat := range r.seats() {
		a := r.report.Accounts[seat]
		fmt.Fprintf(w, "  %s\t%s\t%s\t%s\t%s\t%d\t%s\t%d\t%d\t%d\n", r.narrator.Name(seat),
			review.Percent(words.Language, a.Start, 1), points(a.Luck), points(a.Skill),
			review.Percent(words.Language, a.Result, 1), a.Decisions, review.Percent(words.Language, a.ErrorRate(), 2),
			a.Grades[review.Doubtful], a.Grades[review.Mistake], a.Grades[review.Blunder])
	}
	for _, seat := range r.seats() {
		fmt.Fprintf(w, "  %s\n", r.report.Accounts[seat].Text(r.narrator, seat))
	}
}

// printChances samples the graph, and leaves every point to the JSON.
func (r reviewed) printChances(w io.Writer) {
	const samples = 10
	words := r.narrator.Words()
	fmt.Fprintf(w, "  %s", words.Text("advice.report.step"))
	for _, seat := range r.seats() {
		fmt.Fprintf(w, "\t%s", r.narrator.Name(seat))
	}
	last := len(r.report.Points) - 1
	rows := min(last, samples)
	for row := range rows + 1 {
		point := r.report.Points[row*last/max(rows, 1)]
		fmt.Fprintf(w, "\n  %d", point.Steps)
		for _, seat := range r.seats() {
			fmt.Fprintf(w, "\t%s", review.Percent(words.Language, point.Chances[seat], 0))
		}
	}
	fmt.Fprintln(w)
}

func (r reviewed) printTurningPoints(w io.Writer) {
	for _, at := range r.report.TurningPoints {
		point := r.report.Points[at]
		fmt.Fprintf(w, "  %d\t%s\n\t%s\n", point.Steps, point.Text(r.narrator), point.Cause.Text(r.narrator))
	}
}

// worst returns each seat's three worst decisions, the worst first.
func (r reviewed) worst() (worst []review.Decision) {
	const perSeat = 3
	var kept [engine.MaxSeats]int
	for _, d := range r.report.Worst {
		if kept[d.Seat] < perSeat {
			worst = append(worst, d)
			kept[d.Seat]++
		}
	}
	return worst
}

func (r reviewed) printWorst(w io.Writer) {
	words := r.narrator.Words()
	for _, d := range r.worst() {
		headline := words.Text("advice.report.decision", resources.Args{
			"Name": r.narrator.Name(d.Seat), "Roll": d.Roll, "Grade": d.Grade.Text(r.narrator), "Points": review.Points(words.Language, -d.Error),
		})
		fmt.Fprintf(w, "  %d\t%s\n\t%s\n\t%s\n\t%s\n\t%v\n", d.Steps, headline, d.Slip.Text(r.narrator),
			d.Text(r.narrator, d.Position), d.Reason.Text(r.narrator), r.beforeRoll(d))
	}
}

func (r reviewed) beforeRoll(d review.Decision) engine.Position {
	return r.game.History()[d.Steps-1].Before
}

func (r reviewed) printDice(w io.Writer) {
	all := review.DiceBySeat(r.game)
	for _, seat := range r.seats() {
		dice := all[seat]
		low, high := dice.FairRange()
		fmt.Fprintf(w, "  %s\t%v, %s\n\t%s\n\t%s\n", r.narrator.Name(seat), dice.Counts,
			r.narrator.Words().Text("advice.report.fair", resources.Args{"Low": low, "High": high}),
			dice.CountsText(r.narrator), dice.WaitText(r.narrator))
	}
}
