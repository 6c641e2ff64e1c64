package portal

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// standIn is a portal on a bus of the test's own.
type standIn struct {
	bus    *dbus.Conn
	status uint32
}

func newStandIn(t *testing.T, status uint32) standIn {
	t.Helper()
	configuration := filepath.Join(t.TempDir(), "bus.conf")
	const noServices = `<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`
	check(t, os.WriteFile(configuration, []byte(noServices), 0o600))
	daemon := exec.Command("dbus-daemon", "--nofork", "--print-address", "--config-file", configuration)
	if daemon.Err != nil {
		t.Skip(daemon.Err)
	}
	output, err := daemon.StdoutPipe()
	check(t, err)
	check(t, daemon.Start())
	t.Cleanup(func() { _, _ = daemon.Process.Signal(os.Interrupt), daemon.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.ConnectSessionBus()
	check(t, err)
	portal := standIn{bus, status}
	check(t, bus.Export(portal, objectPath, settings))
	check(t, bus.Export(portal, objectPath, "org.freedesktop.portal.FileChooser"))
	_, err = bus.RequestName(service, 0)
	check(t, err)
	return portal
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Read wraps its answer twice, as the real one does.
func (standIn) Read(_, _ string) (dbus.Variant, *dbus.Error) {
	return dbus.MakeVariant(dbus.MakeVariant(uint32(1))), nil
}

func (s standIn) SaveFile(_, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	const handle = objectPath + "/request/1"
	uri := "file:///Mis%20juegos/" + options["current_name"].Value().(string)
	_ = s.bus.Emit(handle, request+".Response", s.status, map[string]dbus.Variant{"uris": dbus.MakeVariant([]string{uri})})
	return handle, nil
}

func TestDarkIsFollowedAsItChanges(t *testing.T) {
	portal, told := newStandIn(t, 0), make(chan bool)
	go WatchDark(func(dark bool) { told <- dark })
	if !<-told {
		t.Error("a dark desktop is light")
	}
	check(t, portal.bus.Emit(objectPath, settings+".SettingChanged", "org.gnome.other", "color-scheme", dbus.MakeVariant(uint32(1))))
	check(t, portal.bus.Emit(objectPath, settings+".SettingChanged", "org.freedesktop.appearance", "color-scheme", dbus.MakeVariant(uint32(0))))
	if <-told {
		t.Error("a desktop with no preference is dark")
	}
}

func TestADesktopWithNoPortalIsLightAndHasNoDialog(t *testing.T) {
	_, err := newStandIn(t, 0).bus.ReleaseName(service)
	check(t, err)
	told := make(chan bool)
	go WatchDark(func(dark bool) { told <- dark })
	if _, err := AskFile(t.Context(), FileRequest{}); <-told || err == nil {
		t.Errorf("it is dark, or the error is %v", err)
	}
}

func TestAChosenPathKeepsItsPlusAndACancelledDialogGivesNone(t *testing.T) {
	for status, want := range []string{"/Mis juegos/ludo+6.toml", "", ""} {
		newStandIn(t, uint32(status))
		if got, err := AskFile(t.Context(), FileRequest{SaveAs: "ludo+6.toml", Pattern: "*.toml"}); got != want || err != nil {
			t.Errorf("status %d gives %q and %v", status, got, err)
		}
	}
}
