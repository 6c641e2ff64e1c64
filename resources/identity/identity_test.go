package identity

import (
	"bytes"
	"os"
	"regexp"
	"testing"
)

func TestTheEmbeddedCopyIsFyneAppToml(t *testing.T) {
	source, err := os.ReadFile("../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(source, metadata) {
		t.Fatal("FyneApp.toml has changed: run `go generate ./resources/identity` and commit the result")
	}
}

func TestTheIdentityIsOneThatEveryInstallerAccepts(t *testing.T) {
	app := Get()
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(app.Version) {
		t.Errorf("version %q is not three numbers, which Windows and macOS need", app.Version)
	}
	if !regexp.MustCompile(`^\w+(\.\w+){2,}$`).MatchString(app.ID) {
		t.Errorf("id %q is not in reverse-domain form", app.ID)
	}
	if app.Name == "" || app.Build < 1 {
		t.Errorf("name %q or build %d is not set", app.Name, app.Build)
	}
}
