package speech

import (
	"context"
	"os/exec"
	"strings"
)

// System speaks with the system voice that the player has chosen.
func System(ctx context.Context, u Utterance) error {
	say := exec.CommandContext(ctx, "/usr/bin/say")
	say.Stdin = strings.NewReader(u.Text)
	return say.Run()
}
