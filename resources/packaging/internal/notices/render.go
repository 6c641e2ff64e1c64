package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

const preface = `Third-party notices

This program contains the software, fonts and pictures below, each under its
own licence.
`

// credits are due for some bundled files beyond what any licence file says.
var credits = []struct{ path, text string }{
	{"licenses/ftl.txt", "This software is based in part on the work of the FreeType Team, used under\nthe FreeType License."},
	{"theme/font/EmojiOneColor.otf", "The emoji are by EmojiOne (http://emojione.com), in a font that is copyright\n" +
		"2016 Adobe Systems Incorporated. They are used unchanged under CC BY 4.0\n(https://creativecommons.org/licenses/by/4.0/)."},
	{"theme/font/NotoSans-Regular.ttf", "Noto Sans is copyright 2015 Google Inc., under the SIL Open Font License 1.1."},
	{"theme/icons/account.svg", "The toolkit's icons are drawn from the Material Design icons, under the Apache\n" +
		"License 2.0 (https://www.apache.org/licenses/LICENSE-2.0)."},
}

// licencePath matches licence files at any depth, since modules bundle fonts
// and C libraries with terms of their own. The last two are the FreeType
// licence and that of the Go fonts, whose names do not give them away.
var licencePath = regexp.MustCompile(
	`(?i)(^|/)((un)?licen[cs]e|copying|notice|patents)([-_][^/.]*)?(\.(txt|md))?$|^licenses/ftl\.txt$|^font/gofont/ttfs/README$`)

var uncompiledFolders = []string{"testdata", "cmd", "example", "examples"}

// A component is a module, or Go itself.
type component struct {
	name     string
	files    fs.FS
	rootOnly bool
}

func (c component) licenceFiles() ([]string, error) {
	var found []string
	err := fs.WalkDir(c.files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
			return err
		case entry.IsDir() && (c.rootOnly || slices.Contains(uncompiledFolders, entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && licencePath.MatchString(path):
			found = append(found, path)
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		return nil, fmt.Errorf("%s has no licence file", c.name)
	}
	return found, err
}

func render(components []component) (string, error) {
	var thanks, body strings.Builder
	rule := strings.Repeat("=", 78)
	for _, c := range components {
		paths, err := c.licenceFiles()
		if err != nil {
			return "", err
		}
		for _, credit := range credits {
			if _, err := fs.Stat(c.files, credit.path); err == nil {
				fmt.Fprintf(&thanks, "\n%s\n", credit.text)
			}
		}
		fmt.Fprintf(&body, "\n%s\n%s\n%[1]s\n", rule, c.name)
		for _, path := range paths {
			text, err := fs.ReadFile(c.files, path)
			if err != nil {
				return "", fmt.Errorf("%s: %w", c.name, err)
			}
			fmt.Fprintf(&body, "\n--- %s\n\n%s\n", path, tidy(string(text)))
		}
	}
	return preface + thanks.String() + body.String(), nil
}

func tidy(text string) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\r\n", "\n")
	return strings.Trim(text, "\n\ufeff")
}
