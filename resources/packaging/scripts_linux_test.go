package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const (
	// installsWidget stands in for a package manager.
	installsWidget = `echo "ran $*"; /bin/cp "$0" "${0%/*}/widget"`
	root           = "echo 0"
	player         = "echo 1000"
)

// requireWidget runs require.sh on a machine that has only the given commands,
// each a line of shell, and lacks one called widget.
func requireWidget(t *testing.T, commands map[string]string) (output string, ok bool) {
	t.Helper()
	bin := t.TempDir()
	commands["uname"] = "echo Linux"
	commands["env"] = `exec /usr/bin/env "$@"`
	for name, script := range commands {
		writeFile(t, filepath.Join(bin, name), "#!/bin/sh\n"+script+"\n")
	}
	table := filepath.Join(bin, "table")
	writeFile(t, table, "build cmd:widget deb-a,deb-b rpm-a arch-a\nbuild cmd:id met met met\nother cmd:gadget no no no\n")

	script := exec.Command("bash", "./require.sh", "build")
	script.Env = []string{"PATH=" + bin, "REQUIREMENTS=" + table}
	printed, err := script.CombinedOutput()
	return string(printed), err == nil
}

func TestEachPackageManagerInstallsOnlyWhatIsMissingAndSaysSoFirst(t *testing.T) {
	for manager, want := range map[string]string{
		"apt-get": "ran install -y --no-install-recommends deb-a deb-b\n",
		"dnf":     "ran install -y rpm-a\n",
		"pacman":  "ran -S --needed --noconfirm arch-a\n",
	} {
		output, ok := requireWidget(t, map[string]string{"id": root, manager: installsWidget})
		if !ok || !strings.HasPrefix(output, "Installing missing") || !strings.HasSuffix(output, want) {
			t.Errorf("%s: succeeded %v, and printed:\n%s", manager, ok, output)
		}
	}
}

func TestAPlayerInstallsThroughSudo(t *testing.T) {
	output, ok := requireWidget(t, map[string]string{"id": player, "dnf": installsWidget, "sudo": `echo elevated; "$@"`})
	if !ok || !strings.HasSuffix(output, "elevated\nran install -y rpm-a\n") {
		t.Errorf("succeeded %v, and printed:\n%s", ok, output)
	}
}

func TestWhatCannotBeInstalledIsNamed(t *testing.T) {
	for want, commands := range map[string]map[string]string{
		"Debian calls them: deb-a deb-b":                {"id": root},
		"as root, then try again: dnf install -y rpm-a": {"id": player, "dnf": installsWidget},
		"Still needed: rpm-a":                           {"id": root, "dnf": "exit 1"},
		"by hand: widget":                               {"id": root, "dnf": "exit 0"},
	} {
		if output, ok := requireWidget(t, commands); ok || !strings.Contains(output, want) {
			t.Errorf("want a failure with %q; succeeded %v, and printed:\n%s", want, ok, output)
		}
	}
}

// portableFolder makes a small unpacked archive, and returns its install.sh.
func portableFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	writeFile(t, folder+"/install.sh", readFile(t, "linux/install.sh"))
	writeFile(t, folder+"/bin/parcheesi", "the game")
	writeFile(t, folder+"/share/applications/game.desktop", "[Desktop Entry]\nExec=parcheesi %f\n")
	return folder + "/install.sh"
}

func runInstall(t *testing.T, destdir string, args ...string) {
	t.Helper()
	script := exec.Command("sh", args...)
	script.Env = append(os.Environ(), "DESTDIR="+destdir)
	if output, err := script.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

func TestTheMenuEntryQuotesItsPrefixAndLeavesOutDestdir(t *testing.T) {
	destdir := t.TempDir()
	const prefix = `/José's "100%" $games`
	runInstall(t, destdir, portableFolder(t), prefix)

	got := readFile(t, destdir+prefix+"/share/applications/game.desktop")
	if want := "[Desktop Entry]\n" + `Exec="/José's \\"100%%\\" \\$games/bin/parcheesi" %f` + "\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestUninstallingRemovesTheProgramAndKeepsGames(t *testing.T) {
	script, prefix := portableFolder(t), t.TempDir()
	saved := prefix + "/share/parcheesi/games/one.parcheesi"
	writeFile(t, saved, "a game")
	runInstall(t, "", script, prefix)
	if got := readFile(t, prefix+"/bin/parcheesi"); got != "the game" {
		t.Fatalf("installed %q", got)
	}

	runInstall(t, "", script, "--uninstall", prefix)

	if _, err := os.Stat(prefix + "/bin/parcheesi"); err == nil {
		t.Error("the program is still there")
	}
	if got := readFile(t, saved); got != "a game" {
		t.Errorf("the saved game holds %q", got)
	}
}

func TestASigningCommandGetsTheWholePathAsOneArgument(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, folder+"/sign.sh", readFile(t, "windows/sign.sh"))
	writeFile(t, folder+"/my $game.exe", "")
	script := exec.Command("bash", "sign.sh", "my $game.exe")
	script.Dir, script.Env = folder, append(os.Environ(), `WINDOWS_SIGN_COMMAND=printf '[%s]' --alias "My key"`)
	if got, err := script.CombinedOutput(); err != nil || string(got) != "[--alias][My key]["+folder+"/my $game.exe]" {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestMakeSaysPlainlyThatGoIsMissing(t *testing.T) {
	for _, target := range []string{"run", "test", "install", "dist-linux"} {
		command := exec.Command("make", "-C", "../..", target)
		if command.Err != nil {
			t.Skip(command.Err)
		}
		command.Env = []string{"PATH=" + t.TempDir()}
		if got, err := command.CombinedOutput(); err == nil || !strings.Contains(string(got), "Go is not installed") {
			t.Errorf("make %s gives %v and\n%s", target, err, got)
		}
	}
}
