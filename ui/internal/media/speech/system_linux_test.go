package speech

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// serve answers one client as speech-dispatcher would. It calls event once a text is
// queued, for the notice of its fate or for 0. The lines that it was sent come at the end.
func serve(t *testing.T, event func() int) <-chan []string {
	dir, err := os.MkdirTemp("", "ssip") //nolint:usetesting // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "socket")
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+path)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = listener.Close(), os.RemoveAll(dir) })
	heard := make(chan []string, 1)
	go func() {
		var lines []string
		defer func() { heard <- lines }()
		socket, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = socket.Close() }()
		client := textproto.NewConn(socket)
		for line, err := client.ReadLine(); err == nil && line != "QUIT"; line, err = client.ReadLine() {
			lines = append(lines, line)
			switch {
			case line == ".":
				_ = client.PrintfLine("225-1\r\n225 OK MESSAGE QUEUED")
				if code := event(); code != 0 {
					_ = client.PrintfLine("%d-1\r\n%[1]d-1\r\n%[1]d EVENT", code)
				}
			case !strings.HasPrefix(line, " "):
				_ = client.PrintfLine("200 OK")
			}
		}
	}()
	return heard
}

func TestAMoveThatAnotherProgramCutsOffIsSaidAgain(t *testing.T) {
	fates := []int{cancelled, 702}
	heard := serve(t, func() (fate int) { fate, fates = fates[0], fates[1:]; return fate })
	if err := System(t.Context(), Utterance{Text: ".", Language: "es"}); err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%q", <-heard)
	for _, want := range []string{`"SET self PRIORITY message" "SET self LANGUAGE es"`, `on" "SPEAK" " ." "." "SPEAK" " ." "."]`} {
		if !strings.Contains(got, want) {
			t.Errorf("the service got %s, without %s", got, want)
		}
	}
}

func TestAHushStopsOnlyTheGamesOwnSpeech(t *testing.T) {
	ctx, hush := context.WithCancel(t.Context())
	heard := serve(t, func() int { hush(); return 0 })
	if err := System(ctx, Utterance{Text: "long"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if lines := <-heard; !slices.Equal(lines[len(lines)-2:], []string{".", "CANCEL self"}) {
		t.Errorf("the service got %q", lines)
	}
}

func TestWithoutTheServiceTheErrorNamesIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+filepath.Join(t.TempDir(), "none"))
	if err := System(t.Context(), Utterance{Text: "hello"}); err == nil || !strings.Contains(err.Error(), `"speech-dispatcher": executable file not found`) {
		t.Errorf("got %v", err)
	}
}

func TestAServiceThatAnotherClientIsStartingIsWaitedFor(t *testing.T) {
	heard := serve(t, func() int { return 702 })
	socket, dir := socketPath(), t.TempDir()
	script := fmt.Sprintf("#!/bin/sh\n(sleep 0.2; ln -s %s %s.late) &\nexit 1\n", socket, socket)
	if err := os.WriteFile(filepath.Join(dir, "speech-dispatcher"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+socket+".late")
	if err := System(t.Context(), Utterance{Text: "hello"}); err != nil || !slices.Contains(<-heard, " hello") {
		t.Errorf("got %v", err)
	}
}
