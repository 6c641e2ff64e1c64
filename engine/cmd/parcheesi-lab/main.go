// Command parcheesi-lab is Parcheesi without a window: it answers questions
// about positions, replays, verifies and reviews records, and measures and
// trains the computer players.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"parcheesi/resources/identity"
)

const program = "parcheesi-lab"

// The exit codes.
const (
	exitFailed = 1
	exitUsage  = 2
)

// streams is a command's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// action does a command's work, given the arguments that are not flags.
type action func(ctx context.Context, std streams, arguments []string) error

// command is one entry of the table in commands.go.
type command struct {
	name string
	// arguments follows the name in the usage line, as in "FILE".
	arguments string
	// summary is one line for the list of commands, and details the command's own help.
	summary, details string
	// prepare declares the flags, and returns what to do once they are parsed.
	prepare func(flags *pflag.FlagSet) action
}

// usageError is a wrong command line, as opposed to work that failed.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() {
	os.Exit(run(context.Background(), streams{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(ctx context.Context, std streams, arguments []string) int {
	if len(arguments) == 0 {
		printOverview(std.err)
		return exitUsage
	}
	name, rest := arguments[0], arguments[1:]
	switch {
	case name == "--version" || name == "version":
		fmt.Fprintln(std.out, program, identity.Get().Version)
		return 0
	case name == "help" && len(rest) > 0:
		name, rest = rest[0], []string{"--help"}
	case name == "help" || name == "--help" || name == "-h":
		printOverview(std.out)
		return 0
	}
	at := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if at < 0 {
		fmt.Fprintf(std.err, "%s: unknown command %q\n\n", program, name)
		printOverview(std.err)
		return exitUsage
	}
	err := commands[at].run(ctx, std, rest)
	if err == nil {
		return 0
	}
	fmt.Fprintf(std.err, "%s %s: %v\n", program, name, err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(std.err, "See %s %s --help.\n", program, name)
		return exitUsage
	}
	return exitFailed
}

func (c command) run(ctx context.Context, std streams, arguments []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	act := c.prepare(flags)
	if err := flags.Parse(arguments); errors.Is(err, pflag.ErrHelp) {
		c.printHelp(std.out, flags)
		return nil
	} else if err != nil {
		return usageError(err.Error())
	}
	return act(ctx, std, flags.Args())
}

func (c command) printHelp(w io.Writer, flags *pflag.FlagSet) {
	usage := strings.TrimSpace(c.name + " " + c.arguments)
	fmt.Fprintf(w, "Usage: %s %s\n\n%s\n", program, usage, strings.TrimSpace(c.details))
	if flags.HasFlags() {
		fmt.Fprintf(w, "\nFlags:\n%s", flags.FlagUsagesWrapped(80))
	}
}

func printOverview(w io.Writer) {
	fmt.Fprintf(w, "Usage: %s COMMAND [ARGUMENTS]\n\nParcheesi without a window.\n\nCommands:\n", program)
	for _, c := range commands {
		fmt.Fprintf(w, "  %-10s %s\n", c.name, c.summary)
	}
	fmt.Fprintf(w, "\n%s COMMAND --help tells more, and --version gives the version.\n", program)
}
