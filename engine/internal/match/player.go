package match

import (
	"bufio"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"parcheesi/engine"
	"parcheesi/engine/ai"
	"parcheesi/engine/textfile"
)

// Player is one of our computers or, if it has a command, a program that speaks the lab's pipe.
type Player struct {
	Computer ai.Player
	// Command starts the program, and Level is the word that it is asked to choose as.
	Command, Level string
}

// ParsePlayer reads what [ai.ParsePlayer] does, or LEVEL@COMMAND. Spaces part
// the command's words, except within double quotes.
func ParsePlayer(text string) (Player, error) {
	level, command, outside := strings.Cut(text, "@")
	if !outside {
		computer, err := ai.ParsePlayer(text)
		return Player{Computer: computer}, err
	}
	player := Player{Command: strings.TrimSpace(command), Level: strings.TrimSpace(level)}
	if _, err := commandWords(player.Command); err != nil || len(strings.Fields(level)) != 1 {
		return Player{}, fmt.Errorf(`%q is no program: give one word, @ and a command, with double quotes round any of its words that holds a space`,
			textfile.Clip(text))
	}
	return player, nil
}

// String returns what [ParsePlayer] reads.
func (p Player) String() string {
	if p.Command == "" {
		return p.Computer.String()
	}
	return p.Level + "@" + p.Command
}

func commandWords(command string) ([]string, error) {
	words := csv.NewReader(strings.NewReader(command))
	words.Comma, words.TrimLeadingSpace = ' ', true
	return words.Read()
}

// patience is how long a program may take over one answer.
const patience = time.Minute

// program is a running command that answers a line for a line.
type program struct {
	command  *exec.Cmd
	requests io.Writer
	answers  *bufio.Scanner
	stop     context.CancelCauseFunc
	running  context.Context
	patience time.Duration
}

func startProgram(ctx context.Context, command string) (*program, error) {
	words, err := commandWords(command)
	if err != nil {
		return nil, err
	}
	p := &program{patience: patience}
	p.running, p.stop = context.WithCancelCause(ctx)
	p.command = exec.CommandContext(p.running, words[0], words[1:]...)
	requests, inErr := p.command.StdinPipe()
	answers, outErr := p.command.StdoutPipe()
	// A script's own children outlive it, and would keep the pipes open.
	p.command.Cancel = func() error { return errors.Join(requests.Close(), answers.Close(), p.command.Process.Kill()) }
	if err := cmp.Or(inErr, outErr, p.command.Start()); err != nil {
		p.stop(err)
		return nil, err
	}
	p.requests, p.answers = requests, bufio.NewScanner(answers)
	return p, nil
}

// choose sends a request, and returns the moves to the one of the plays that the answer names.
func (p *program) choose(request string, plays *engine.Plays) ([]engine.Move, error) {
	timer := time.AfterFunc(p.patience, func() { p.stop(fmt.Errorf("it took more than %v", p.patience)) })
	defer timer.Stop()
	if _, err := fmt.Fprintln(p.requests, request); err != nil || !p.answers.Scan() {
		return nil, fmt.Errorf("no answer to %q: %w", request, cmp.Or(context.Cause(p.running), p.answers.Err(), errors.New("the program ended")))
	}
	if end, err := engine.ParsePosition(p.answers.Text()); err == nil {
		for i := range plays.Len() {
			if plays.End(i).String() == end.String() {
				return plays.Moves(i), nil
			}
		}
	}
	return nil, fmt.Errorf("the answer to %q is no end of that play: %.200q", request, p.answers.Text())
}

func (p *program) end() {
	p.stop(nil)
	_ = p.command.Wait() // it was killed, or its failure has been reported
}
