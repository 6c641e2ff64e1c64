// Package resources holds the translations, and looks messages up in them. It
// does not import Fyne, so the engine's packages and the headless tool use it too.
//
// Its folder also has the icon, package identity with the program's name and
// version, and packaging, whose scripts and templates build and check the
// installers. Nothing of packaging is compiled into the programs.
package resources

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed translations
var translations embed.FS

// Language is the code of a language that every message is written in.
type Language string

// Two of the languages.
const (
	English Language = "en"
	Spanish Language = "es"
)

// Languages returns every language that has a folder of translations: English
// and Spanish, then the others in the order of their codes.
func Languages() []Language {
	return slices.SortedFunc(maps.Keys(catalogues), func(a, b Language) int {
		first := []Language{Spanish, English}
		return cmp.Or(slices.Index(first, b)-slices.Index(first, a), cmp.Compare(a, b))
	})
}

// Args are a message's named arguments: Args{"Name": name} fills {{.Name}}.
// A value is inserted as it is, and never read as a template.
type Args map[string]any

// Translator looks up messages in one language, with the vocabulary of one
// rule set. The zero value speaks English with Classic's words. It is safe for
// concurrent use.
//
// A message's id is its dotted TOML key in translations/LANGUAGE/AREA.toml. A
// message with plural forms is a table of "one" and "other".
type Translator struct {
	Language Language
	// RuleSet names the preset whose vocabulary the messages use. See [Term].
	RuleSet string
	// Brief prefers a message's short form for the ear, "brief." and its id, where there is one.
	Brief bool
}

// Text returns a message. An unknown id gives the id itself.
func (t Translator) Text(id string, args ...Args) string {
	return t.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: t.data(args)})
}

// Plural returns the form of a message that fits count, which fills {{.Count}}.
func (t Translator) Plural(id string, count int, args ...Args) string {
	data := t.data(args)
	data["Count"] = count
	return t.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: count})
}

// Has reports whether there is a message of that id.
func (t Translator) Has(id string) bool {
	_, found := t.catalogue().messages[id]
	return found
}

func (t Translator) localize(config *i18n.LocalizeConfig) string {
	if t.Brief && t.Has("brief."+config.MessageID) {
		config.MessageID = "brief." + config.MessageID
	}
	// A missing plural form is an error that still comes with the "other" form.
	text, _ := t.catalogue().localizer.Localize(config)
	if text == "" {
		return config.MessageID
	}
	return text
}

func (t Translator) data(args []Args) Args {
	data := maps.Clone(t.catalogue().vocabulary(t.RuleSet))
	for _, more := range args {
		maps.Copy(data, more)
	}
	return data
}

func (t Translator) catalogue() *catalogue {
	if load, known := catalogues[t.Language]; known {
		return load()
	}
	return catalogues[English]()
}

// catalogue is every message of one language.
type catalogue struct {
	messages     map[string]*i18n.Message
	localizer    *i18n.Localizer
	vocabularies map[string]Args
}

// catalogues loads each language when it is first used.
var catalogues = func() map[Language]func() *catalogue {
	loaders := map[Language]func() *catalogue{}
	folders, _ := translations.ReadDir("translations") // it is compiled in
	for _, folder := range folders {
		lang := Language(folder.Name())
		loaders[lang] = sync.OnceValue(func() *catalogue { return mustLoad(lang) })
	}
	return loaders
}()

// mustLoad panics on a malformed catalogue, which is compiled in and tested.
func mustLoad(lang Language) *catalogue {
	loaded, err := load(lang)
	if err != nil {
		panic(err)
	}
	return loaded
}

func load(lang Language) (*catalogue, error) {
	files, err := fs.Glob(translations, path.Join("translations", string(lang), "*.toml"))
	if err != nil {
		return nil, err
	}
	c := &catalogue{messages: map[string]*i18n.Message{}}
	for _, file := range files {
		if err := c.addFile(file); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	tag := language.Make(string(lang))
	bundle := i18n.NewBundle(tag)
	for _, message := range c.messages {
		if err := bundle.AddMessages(tag, message); err != nil {
			return nil, err
		}
	}
	c.localizer = i18n.NewLocalizer(bundle, string(lang))
	return c, nil
}

func (c *catalogue) addFile(file string) error {
	text, err := translations.ReadFile(file)
	if err != nil {
		return err
	}
	if path.Base(file) == vocabularyFile {
		c.vocabularies, err = parseVocabularies(text)
		return err
	}
	var table map[string]any
	if err := toml.Unmarshal(text, &table); err != nil {
		return err
	}
	return c.addTable("", table)
}

// addTable flattens nested tables itself, because go-i18n's own reader takes
// everyday keys such as "description" and "id" for its metadata.
func (c *catalogue) addTable(prefix string, table map[string]any) error {
	for key, value := range table {
		id := prefix + key
		if _, taken := c.messages[id]; taken {
			return fmt.Errorf("%s is defined twice", id)
		}
		switch value := value.(type) {
		case string:
			c.messages[id] = &i18n.Message{ID: id, Other: value}
		case map[string]any:
			one, hasOne := value["one"].(string)
			other, hasOther := value["other"].(string)
			if hasOne && hasOther && len(value) == 2 {
				c.messages[id] = &i18n.Message{ID: id, One: one, Other: other}
			} else if err := c.addTable(id+".", value); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s is neither text nor a table", id)
		}
	}
	return nil
}
