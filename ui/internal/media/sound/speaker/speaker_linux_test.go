package speaker

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parcheesi/ui/internal/media/sound"
)

const childVariable = "SPEAKER_TEST_CHILD"

// TestMain lets a test run this program again: ALSA reads its configuration
// once in a process, and writes past os.Stderr.
func TestMain(m *testing.M) {
	switch os.Getenv(childVariable) {
	case "open":
		_, err := Open(strings.NewReader(""))
		fmt.Print(err)
	case "play":
		sound.New(Open).Play(sound.Step)
		time.Sleep(time.Minute) // until the parent has heard it
	default:
		m.Run()
	}
}

// child has only the sound cards of the given ALSA configuration.
func child(t *testing.T, job, configuration string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = append(os.Environ(), childVariable+"="+job, "ALSA_CONFIG_PATH="+path)
	return command
}

func TestAMissingSoundCardIsAnErrorAndPrintsNothing(t *testing.T) {
	command := child(t, "open", "")
	var stderr bytes.Buffer
	command.Stderr = &stderr
	answer, err := command.Output()
	if err != nil || !bytes.HasPrefix(answer, []byte("ALSA: ")) || stderr.Len() > 0 {
		t.Errorf("answer %q, error %v, stderr %q", answer, err, &stderr)
	}
}

func TestACueReachesTheSoundCard(t *testing.T) {
	command := child(t, "play", `pcm.default { type file; slave.pcm { type null }; file 1; format raw }`)
	card, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // it is killed as the test's context ends
	for samples := make([]byte, 1<<16); ; {
		count, err := card.Read(samples)
		if err != nil {
			t.Fatal("the card got only silence:", err)
		}
		if len(bytes.Trim(samples[:count], "\x00")) > 0 {
			return
		}
	}
}
