package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"parcheesi/engine/textfile"
)

const maxPipeLine = 64 << 10

var errLongLine = fmt.Errorf("the line is longer than %d KiB", maxPipeLine>>10)

var pipeCommand = command{
	name:    "pipe",
	summary: "answer questions about positions, a line for a line",
	details: `
Reads one request a line, and answers each with one line, flushed at once.

  plays DICE POSITION         every position in which the roll can end, joined by " | "
  rank DICE POSITION          each of those as CHANCE POSITION, the best for the mover first
  choose LEVEL DICE POSITION  the one of those that a level or yardstick plays
  chances POSITION            each seated player's chance to win

DICE is 5 or 3-4, or 6-6-3 under roll-first. Partners each get the team's chance.
Anything else is answered with "error: " and the cause, and reading goes on. So is
a line over 64 KiB, and plays or rank for a roll with over 100,000 ends.

  $ echo 'plays 5 extreme YR Y 0' | parcheesi-lab pipe
  extreme YR R 0 5=Y`,
	prepare: func(*pflag.FlagSet) action { return pipe },
}

func pipe(ctx context.Context, std streams, arguments []string) error {
	if len(arguments) > 0 {
		return usageError("requests come on standard input, not as arguments")
	}
	in := bufio.NewReaderSize(std.in, maxPipeLine+len("\r\n"))
	for {
		line, reading := in.ReadSlice('\n')
		if len(line) > 0 {
			if _, err := fmt.Fprintln(std.out, reply(ctx, line)); err != nil {
				return err
			}
		}
		// An overlong line has had its answer, without waiting for its end.
		for errors.Is(reading, bufio.ErrBufferFull) {
			_, reading = in.ReadSlice('\n')
		}
		if errors.Is(reading, io.EOF) {
			return nil
		} else if reading != nil {
			return reading
		}
	}
}

// reply decodes each line by itself, since a decoder of the stream would hold
// back a first line that is shorter than a byte order mark.
func reply(ctx context.Context, line []byte) string {
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	text, err := "", errLongLine
	if request, unread := textfile.Read(bytes.NewReader(line), maxPipeLine); unread == nil {
		text, err = answer(ctx, strings.Fields(request))
	}
	if err != nil {
		return "error: " + err.Error()
	}
	return text
}
