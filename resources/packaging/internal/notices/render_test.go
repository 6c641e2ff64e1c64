package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestNoticesHoldTheLicencesOfAModuleAndOfWhatItBundles(t *testing.T) {
	files := fstest.MapFS{
		"LICENSE":                {Data: []byte("own\r\nterms")},
		"font/LICENSE_Inter.txt": {Data: []byte("font terms")},
		"glfw/LICENSE.md":        {Data: []byte("C terms")},
		"licenses/ftl.txt":       {Data: []byte("FTL terms")},
		"license.go":             {Data: []byte("unwanted code")},
		"testdata/LICENSE":       {Data: []byte("unwanted sample")},
	}
	text, err := render([]component{{name: "toolkit v1.2.3", files: files}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"toolkit v1.2.3", "own\nterms", "font terms", "C terms", "FTL terms", "FreeType Team"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text, "unwanted") {
		t.Errorf("the notices hold more than licences:\n%s", text)
	}
}

func TestAModuleWithoutALicenceIsRefusedByName(t *testing.T) {
	_, err := render([]component{{name: "bare v1.0.0", files: fstest.MapFS{"bare.go": {}}}})
	if err == nil || err.Error() != "bare v1.0.0 has no licence file" {
		t.Errorf("got %v", err)
	}
}

func TestTheGamesNoticesHoldGosLicenceAndCreditWhatTheToolkitEmbeds(t *testing.T) {
	library, err := standardLibrary()
	if err != nil {
		t.Fatal(err)
	}
	if text, err := render([]component{library}); err != nil || !strings.Contains(text, "--- LICENSE\n\nCopyright 2009 The Go Authors") {
		t.Errorf("Go's notice is %.300q, %v", text, err)
	}
	modules, err := compiledModules("linux", []string{"parcheesi"})
	if err != nil {
		t.Fatal(err)
	}
	text, err := render(modules)
	for _, want := range []string{"EmojiOne", "CC BY 4.0", "Noto Sans", "Material Design", "DejaVu", "Inter"} {
		if err != nil || !strings.Contains(text, want) {
			t.Errorf("the notices lack %q: %v", want, err)
		}
	}
}
