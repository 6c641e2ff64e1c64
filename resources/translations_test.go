package resources

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var (
	action   = regexp.MustCompile(`\{\{.*?\}\}`)
	argument = regexp.MustCompile(`(?:^|[^\w)])\.(\w+)`)
	idShape  = regexp.MustCompile(`^[a-z][\w-]*(\.[\w-]+)*\.[\w-]*$`)
)

// placeholders returns a message's arguments, without the vocabulary, which
// each language may use as it needs.
func placeholders(message *i18n.Message) []string {
	names := map[string]bool{}
	for _, action := range action.FindAllString(message.One+message.Other, -1) {
		for _, match := range argument.FindAllStringSubmatch(action, -1) {
			if _, isTerm := english().vocabulary("")[match[1]]; !isTerm {
				names[match[1]] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func english() *catalogue { return catalogues[English]() }

func TestEveryMessageIsInEveryLanguageWithTheSamePlaceholders(t *testing.T) {
	for _, lang := range Languages()[1:] {
		messages := catalogues[lang]().messages
		for id, en := range english().messages {
			switch other, found := messages[id]; {
			case !found:
				t.Errorf("%s is missing in %s", id, lang)
			case !slices.Equal(placeholders(en), placeholders(other)):
				t.Errorf("%s has %v in English and %v in %s", id, placeholders(en), placeholders(other), lang)
			case (en.One == "") != (other.One == ""):
				t.Errorf("%s has plural forms in only one of English and %s", id, lang)
			}
		}
		for id := range messages {
			if _, found := english().messages[id]; !found {
				t.Errorf("%s of %s is missing in English", id, lang)
			}
		}
	}
}

func TestEveryMessageIsATemplateThatRuns(t *testing.T) {
	for _, lang := range Languages() {
		translator := Translator{Language: lang}
		for id, message := range translator.catalogue().messages {
			data := translator.data(nil)
			for _, name := range placeholders(message) {
				data[name] = 1
			}
			parsed, err := template.New(id).Parse(message.One + message.Other)
			if err == nil {
				err = parsed.Execute(io.Discard, data)
			}
			if err != nil || message.Other == "" {
				t.Errorf("%s in %s is empty or broken: %v", id, lang, err)
			}
		}
	}
}

func TestEveryRuleSetHasEveryFormOfEveryTerm(t *testing.T) {
	for _, lang := range Languages() {
		c := catalogues[lang]()
		for _, ruleSet := range []string{"classic", "extreme", "american", "parchis", "ludo", "mensch"} {
			for _, name := range []string{"Pawn", "Nest", "Entry", "Marked", "Ramp", "Goal"} {
				term, _ := c.vocabularies[ruleSet][name].(Term)
				for field, form := range reflect.ValueOf(term).Fields() {
					if form.IsZero() {
						t.Errorf("%s in %s lacks %s.%s", ruleSet, lang, name, field.Name)
					}
				}
			}
		}
	}
}

// An id in the source is a dotted literal given first to one of the look-up
// methods, or any dotted literal that begins with a known table such as
// "common.colour.". One that ends in a dot is a prefix, completed at run time.
func TestEveryIDInTheSourceHasAMessage(t *testing.T) {
	known := map[string]bool{}
	for id := range english().messages {
		known[id] = true
		for i, letter := range id {
			if letter == '.' {
				known[id[:i+1]], known[id[:i]] = true, true
			}
		}
	}
	files := token.NewFileSet()
	err := filepath.WalkDir("..", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(files, file, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for id, at := range idsIn(source, known) {
			if !known[id] {
				t.Errorf("%s: no catalogue has %q", files.Position(at), id)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func idsIn(source *ast.File, known map[string]bool) map[string]token.Pos {
	ids := map[string]token.Pos{}
	completed := map[ast.Expr]bool{}
	ast.Inspect(source, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			completed[node.X] = true
		case *ast.CallExpr:
			method, ok := node.Fun.(*ast.SelectorExpr)
			if ok && len(node.Args) > 0 && slices.Contains([]string{"T", "N", "Text", "Plural"}, method.Sel.Name) {
				if id := dottedLiteral(node.Args[0]); id != "" {
					ids[id] = node.Pos()
				}
			}
		case *ast.BasicLit:
			id := dottedLiteral(node)
			if completed[node] {
				id = id[:strings.LastIndex(id, ".")+1]
			}
			if parts := strings.SplitAfterN(id, ".", 3); len(parts) == 3 && known[parts[0]] {
				ids[id] = node.Pos()
			}
		}
		return true
	})
	return ids
}

func dottedLiteral(expression ast.Expr) string {
	if literal, ok := expression.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		if text, err := strconv.Unquote(literal.Value); err == nil && idShape.MatchString(text) {
			return text
		}
	}
	return ""
}

func TestTermsComeWithTheirArticles(t *testing.T) {
	ramp := func(lang Language, ruleSet string) Term {
		return Translator{Language: lang, RuleSet: ruleSet}.data(nil)["Ramp"].(Term)
	}
	got := []string{ramp(Spanish, "parchis").To.Cap(), ramp(Spanish, "extreme").To.Cap(), ramp(English, "").String()}
	if want := []string{"Al pasillo", "A la rampa", "home path"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkLoadingALanguage(b *testing.B) {
	for b.Loop() {
		mustLoad(Spanish)
	}
}

// Whether "de" is shortened before a name depends on how the name is said, which no rule can tell.
func TestFrenchPutsNoWordThatMayBeShortenedBeforeAName(t *testing.T) {
	risky := regexp.MustCompile(`(?i)( (de|que) |\b(d|qu)’)\{\{\.(Name|Names|By|Who|Colour)\}\}|d’\{\{else`)
	for id, message := range catalogues["fr"]().messages {
		if found := risky.FindString(message.One + message.Other); found != "" && id != "menu.about" {
			t.Errorf("%s has %q", id, found)
		}
	}
}
