//go:build !windows && !darwin

package speech

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Codes of SSIP, the protocol of speech-dispatcher. Any reply that begins with accepted is a success.
const (
	accepted  = 2
	cancelled = 703
)

// mostTries is how often an utterance is begun when other programs keep cutting it off.
const mostTries = 3

// System speaks through speech-dispatcher, with the player's own settings for it.
// It has a connection of its own, since spd-say can only silence every program at once.
func System(ctx context.Context, u Utterance) error {
	socket, err := connect(ctx)
	if err == nil {
		err = converse(ctx, socket, u)
		_ = socket.Close() // all has been said
	}
	if err != nil {
		return fmt.Errorf("speech-dispatcher: %w", err)
	}
	return nil
}

// socketPath is where the service's own clients look for it, on this machine only.
func socketPath() string {
	if path, found := strings.CutPrefix(os.Getenv("SPEECHD_ADDRESS"), "unix_socket:"); found {
		return path
	}
	cache, _ := os.UserCacheDir()
	return filepath.Join(cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), cache), "speech-dispatcher", "speechd.sock")
}

// connect starts the service if it is not running, which is the duty of its clients.
func connect(ctx context.Context) (net.Conn, error) {
	var dialer net.Dialer
	path := socketPath()
	if socket, err := dialer.DialContext(ctx, "unix", path); err == nil {
		return socket, nil
	}
	// It must outlive a hush, and fails if another client is starting it too. So only the socket tells.
	spawn := exec.CommandContext(context.WithoutCancel(ctx), "speech-dispatcher", "--spawn", "--communication-method=unix_socket", "--socket-path="+path)
	if err := spawn.Start(); err != nil {
		return nil, err
	}
	go func() { _ = spawn.Wait() }()
	const pause, longestStart = 50 * time.Millisecond, 5 * time.Second
	for late := time.Now().Add(longestStart); ; time.Sleep(pause) {
		if socket, err := dialer.DialContext(ctx, "unix", path); err == nil || ctx.Err() != nil || time.Now().After(late) {
			return socket, err
		}
	}
}

// converse returns when the utterance has been said to its end. When the context ends first, it stops its own speech.
func converse(ctx context.Context, socket net.Conn, u Utterance) error {
	service := textproto.NewConn(socket)
	stop := context.AfterFunc(ctx, func() { _ = socket.SetReadDeadline(time.Now()) })
	defer stop()
	err := say(service, u)
	if ctx.Err() == nil {
		return err
	}
	// The service goes on speaking when its client has gone.
	_ = socket.SetDeadline(time.Now().Add(time.Second))
	_ = service.PrintfLine("CANCEL self\r\nQUIT")
	for err = nil; err == nil; {
		_, err = service.ReadLine()
	}
	return ctx.Err()
}

func say(service *textproto.Conn, u Utterance) error {
	// A screen reader speaks at this priority too, so that neither cuts off the other.
	for _, setting := range []string{
		"CLIENT_NAME player:parcheesi:main", "PRIORITY message", "LANGUAGE " + string(u.Language), "NOTIFICATION end on", "NOTIFICATION cancel on",
	} {
		if err := ask(service, "SET self "+setting); err != nil {
			return err
		}
	}
	for range mostTries {
		if err := ask(service, "SPEAK"); err != nil {
			return err
		}
		// The text is one line, and a dot at its start would be taken for the dot that ends it.
		if err := ask(service, " "+u.Text+"\r\n."); err != nil {
			return err
		}
		if code, _, err := service.ReadResponse(0); err != nil || code != cancelled {
			return err
		}
	}
	return nil
}

func ask(service *textproto.Conn, command string) error {
	if err := service.PrintfLine("%s", command); err != nil {
		return err
	}
	_, _, err := service.ReadResponse(accepted)
	return err
}
