//go:build !windows && !darwin

package speech

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// System speaks through speech-dispatcher, with the player's own settings for it.
func System(ctx context.Context, u Utterance) error {
	say := exec.CommandContext(ctx, "spd-say", "--wait", "--application-name=parcheesi", "--language="+string(u.Language), "--", u.Text)
	// The service that it starts keeps the output open.
	say.WaitDelay = 100 * time.Millisecond
	complaint, err := say.CombinedOutput()
	if ctx.Err() != nil {
		// The service goes on speaking when its client has gone.
		soon, stop := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer stop()
		_ = exec.CommandContext(soon, "spd-say", "--cancel").Run()
		return ctx.Err()
	}
	if say.ProcessState != nil && say.ProcessState.Success() {
		return nil
	}
	cause, _, _ := strings.Cut(string(complaint), "\n")
	return fmt.Errorf("speech-dispatcher: %w %s", err, cause)
}
