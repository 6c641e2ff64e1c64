// Package portal asks a Linux desktop's portal, over the session bus, whether it
// is dark and for its file dialog.
//
// The filechooser of github.com/rymdport/portal is not used, since it turns a
// "+" in a path into a space, and cannot close its dialog.
package portal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"

	"github.com/godbus/dbus/v5"
)

const (
	service    = "org.freedesktop.portal.Desktop"
	objectPath = "/org/freedesktop/portal/desktop"

	settings = "org.freedesktop.portal.Settings"
	request  = "org.freedesktop.portal.Request"
)

var errHungUp = errors.New("the session bus hung up")

// listen connects to the session bus, without starting one, and subscribes to one of the portal's signals.
func listen(iface, member string) (*dbus.Conn, <-chan *dbus.Signal, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, nil, err
	}
	if err = bus.Auth(nil); err == nil {
		err = bus.Hello()
	}
	if err == nil {
		err = bus.AddMatchSignal(dbus.WithMatchSender(service), dbus.WithMatchInterface(iface), dbus.WithMatchMember(member))
	}
	if err != nil {
		return nil, nil, errors.Join(err, bus.Close())
	}
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	return bus, signals, nil
}

// WatchDark tells whether the desktop asks for a dark look, first for now and
// then at each change, and returns when the bus goes. With no portal it is not dark.
func WatchDark(tell func(dark bool)) {
	const group, key, dark = "org.freedesktop.appearance", "color-scheme", 1
	bus, signals, err := listen(settings, "SettingChanged")
	if err != nil {
		tell(false)
		return
	}
	defer bus.Close()
	var scheme uint32
	err = bus.Object(service, objectPath).Call(settings+".Read", 0, group, key).Store(&scheme)
	tell(err == nil && scheme == dark)
	for signal := range signals {
		var changedGroup, changedKey string
		if dbus.Store(signal.Body, &changedGroup, &changedKey, &scheme) == nil && changedGroup == group && changedKey == key {
			tell(scheme == dark)
		}
	}
}

// FileRequest is a file to ask for.
type FileRequest struct {
	// Parent names the window that the dialog belongs to, as in "x11:1a00007".
	Parent, Title, Folder string
	// Pattern picks the files to list, as in "*.toml".
	Pattern string
	// SaveAs, if not empty, is the suggested name of a file to write.
	SaveAs string
}

type filter struct {
	Name  string
	Globs []glob
}

type glob struct {
	Kind    uint32
	Pattern string
}

// AskFile shows the desktop's file dialog until the player answers or the context
// ends. The path is empty if none was chosen. An error means that there is no dialog.
func AskFile(ctx context.Context, file FileRequest) (path string, err error) {
	bus, signals, err := listen(request, "Response")
	if err != nil {
		return "", err
	}
	defer bus.Close()
	method, options := "OpenFile", map[string]dbus.Variant{
		"handle_token":   dbus.MakeVariant("t" + rand.Text()),
		"current_folder": dbus.MakeVariant([]byte(file.Folder + "\x00")),
		"filters":        dbus.MakeVariant([]filter{{file.Pattern, []glob{{Pattern: anyCase(file.Pattern)}}}}),
	}
	if file.SaveAs != "" {
		method, options["current_name"] = "SaveFile", dbus.MakeVariant(file.SaveAs)
	}
	var handle dbus.ObjectPath
	call := bus.Object(service, objectPath).CallWithContext(ctx, "org.freedesktop.portal.FileChooser."+method, 0, file.Parent, file.Title, options)
	if err := call.Store(&handle); err != nil {
		return "", err
	}
	for {
		select {
		case <-ctx.Done():
			return "", bus.Object(service, handle).Call(request+".Close", 0).Err
		case signal, open := <-signals:
			if !open {
				return "", errHungUp
			}
			if signal.Path == handle {
				return pathIn(signal)
			}
		}
	}
}

func pathIn(response *dbus.Signal) (string, error) {
	var (
		status  uint32
		results map[string]dbus.Variant
	)
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if status != 0 || len(uris) == 0 {
		return "", nil
	}
	chosen, err := url.Parse(uris[0])
	if err != nil || chosen.Scheme != "file" {
		return "", fmt.Errorf("%q is not a file of this computer", uris[0])
	}
	return chosen.Path, nil
}

// anyCase makes a pattern of small letters match capitals too.
func anyCase(pattern string) (both string) {
	for _, letter := range pattern {
		if letter >= 'a' && letter <= 'z' {
			both += fmt.Sprintf("[%c%c]", letter, letter-'a'+'A')
		} else {
			both += string(letter)
		}
	}
	return both
}
