// Package ui is the game's window and its command line.
package ui

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/media/sound"
	"parcheesi/ui/internal/media/sound/speaker"
	"parcheesi/ui/internal/settings"
	"parcheesi/ui/internal/system/hush"
	"parcheesi/ui/internal/system/platform"
	"parcheesi/ui/internal/words"
)

// Exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// Main runs the program with its arguments, and returns its exit status. It
// calls newApp only if a window is to open, so that --help needs no display.
func Main(arguments []string, metadata fyne.AppMetadata, newApp func() fyne.App) int {
	platform.AttachConsole()
	hush.End()
	c, status := prepare(arguments, metadata, os.Stdout, os.Stderr)
	if c == nil {
		return status
	}
	store := settings.Load(c.dataDir, c.flags)
	platform.OnGraphicsFailure(func() {
		text := words.In(store.Get().Language).T("command.no_graphics")
		fmt.Fprintln(os.Stderr, text)
		platform.Alert(metadata.Name, text)
		os.Exit(failed)
	})
	dark := watchDark()
	app := newApp()
	window := newWindow(app, metadata.Name, store.Get())
	if window == nil {
		fmt.Fprintln(os.Stderr, "parcheesi:", c.words.T("command.no_display"))
		return failed
	}
	crashLog := watchForCrashes(c.dataDir)
	s := newShell(host.New(host.Config{App: app, Window: window, Settings: store, DataDir: c.dataDir, Dark: dark.atFirst(app)}), metadata)
	dark.follow(s.Host)
	player := sound.New(speaker.Open)
	defer player.Close()
	s.connect(player)
	s.Greet()
	s.begin(c)
	reportCrash(s.Host, crashLog)
	s.run()
	return succeeded
}

// command is what the command line and the environment ask for.
type command struct {
	flags *pflag.FlagSet
	// given has each flag, or else its variable.
	given   *viper.Viper
	words   words.Words
	dataDir string
	file    string
	request
}

// prepare returns the command to open a window for, or nil and the status to exit with.
func prepare(arguments []string, metadata fyne.AppMetadata, stdout, stderr io.Writer) (*command, int) {
	c, err := parse(arguments)
	switch {
	case err != nil:
	case c.flags.Changed("help"):
		fmt.Fprint(stdout, c.usage())
		return nil, succeeded
	case c.flags.Changed("version"):
		fmt.Fprintln(stdout, metadata.Name, metadata.Version)
		return nil, succeeded
	default:
		err = c.check()
	}
	if err != nil {
		fmt.Fprintf(stderr, "parcheesi: %v\n%s\n", err, c.words.T("command.see_help"))
		return nil, misused
	}
	if !hasDisplay() {
		fmt.Fprintln(stderr, "parcheesi:", c.words.T("command.no_display"))
		return nil, failed
	}
	return c, succeeded
}

func parse(arguments []string) (*command, error) {
	c := &command{flags: pflag.NewFlagSet("parcheesi", pflag.ContinueOnError), given: viper.New()}
	c.flags.SetOutput(io.Discard)
	c.flags.SortFlags = false
	for _, name := range []string{"rules", "players", "seed", "position", "speed", "language", "data-dir"} {
		c.flags.String(name, "", "")
	}
	c.flags.Bool("speech", false, "")
	c.flags.Bool("version", false, "")
	c.flags.BoolP("help", "h", false, "")
	c.given.SetEnvPrefix(settings.EnvPrefix)
	c.given.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	c.given.AutomaticEnv()
	err := errors.Join(c.flags.Parse(arguments), c.given.BindPFlags(c.flags))
	c.words = words.In(strings.ToLower(c.given.GetString("language")))
	return c, err
}

func (c *command) usage() string {
	c.flags.VisitAll(func(flag *pflag.Flag) { flag.Usage = c.words.T("command.flag." + flag.Name) })
	return strings.Join([]string{
		c.words.T("command.usage"), "", c.words.T("command.purpose"), "",
		c.flags.FlagUsages(), c.words.T("command.variables"), "",
	}, "\n")
}

const configHome = "XDG_CONFIG_HOME"

// check refuses a wrong flag. A wrong setting in a variable is left to give a notice.
func (c *command) check() error {
	for _, name := range []string{"speed", "language"} {
		if c.flags.Changed(name) {
			if err := settings.Check(name, c.given.GetString(name)); err != nil {
				return fmt.Errorf("--%s: %w", name, err)
			}
		}
	}
	if c.dataDir = c.given.GetString("data-dir"); c.dataDir == "" {
		if !filepath.IsAbs(os.Getenv(configHome)) {
			_ = os.Unsetenv(configHome) // the specification has a relative one ignored, where Go refuses it
		}
		usual, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("%s (%w)", c.words.T("command.no_folder"), err)
		}
		c.dataDir = filepath.Join(usual, "parcheesi")
	}
	if absolute, err := filepath.Abs(c.dataDir); err == nil {
		c.dataDir = absolute
	}
	c.file = c.flags.Arg(0)
	if c.flags.NArg() > 1 {
		return errors.New(c.words.T("command.one_file"))
	}
	if c.file != "" && (c.flags.Changed("players") || c.flags.Changed("position") || c.flags.Changed("seed")) {
		return errors.New(c.words.T("command.file_and_game"))
	}
	return c.readRequest()
}

// hasDisplay is false where Fyne would look for an X server and none is named.
func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}
