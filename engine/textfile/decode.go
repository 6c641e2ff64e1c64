package textfile

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cast"
)

// Checker notes the flaws of one table of a [Document].
type Checker struct {
	document *Document
	// path ends in a dot, unless it is the document's own.
	path string
}

// Checker returns the checker of the keys above any heading.
func (d *Document) Checker() Checker { return Checker{document: d} }

// Entry returns the checker of one table of an array.
func (c Checker) Entry(key string, index int) Checker {
	return Checker{c.document, fmt.Sprint(c.path, key, ".", index, ".")}
}

// Flag notes a flaw on the line of its key, or else on that of the table's heading. A line is flagged once.
func (c Checker) Flag(flaw Flaw) {
	d := c.document
	flaw.Line = d.Line(c.path + flaw.Key)
	for path := c.path; flaw.Line == 0 && path != ""; path = path[:strings.LastIndex(path[:len(path)-1], ".")+1] {
		flaw.Line = d.Line(path[:len(path)-1])
	}
	if len(d.Flaws) < mostFlaws && !slices.ContainsFunc(d.Flaws, func(f *Flaw) bool { return f.Line == flaw.Line }) {
		flaw.Key, flaw.Value = Clip(flaw.Key), Clip(flaw.Value)
		d.Flaws = append(d.Flaws, &flaw)
	}
}

// Wrong notes a key that has a wrong value, or none.
func Wrong[Value comparable](c Checker, key string, value Value, allowed string) {
	var none Value
	if value == none && c.document.Line(c.path+key) == 0 {
		c.Flag(Flaw{Kind: MissingKey, Key: key})
	} else {
		c.Flag(Flaw{Kind: WrongValue, Key: key, Value: fmt.Sprint(value), Allowed: allowed})
	}
}

// Lower is how ids and keywords are compared.
func Lower[Text ~string](text Text) Text {
	return Text(strings.ToLower(strings.TrimSpace(string(text))))
}

// OneOf returns a keyword in lower case, or "" and a flaw if it is not allowed. To allow none, list "".
func OneOf[Text ~string](c Checker, key string, value Text, allowed ...Text) Text {
	if slices.Contains(allowed, Lower(value)) {
		return Lower(value)
	}
	Wrong(c, key, value, List(allowed))
	return ""
}

// List joins the values that are not empty, for [Flaw.Allowed].
func List[Text ~string](values []Text) string {
	var names []string
	for _, value := range values {
		if value != "" {
			names = append(names, string(value))
		}
	}
	return strings.Join(names, ", ")
}

// fill sets a struct's fields by their toml tags, and flags the keys and values that do not fit.
func (c Checker) fill(target reflect.Value, table Table) {
	fields := reflect.VisibleFields(target.Type())
	for _, key := range slices.Sorted(maps.Keys(table)) {
		at := slices.IndexFunc(fields, func(field reflect.StructField) bool {
			name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			return name != "" && name == strings.ToLower(key)
		})
		if at < 0 {
			c.Flag(Flaw{Kind: UnknownKey, Key: key})
		} else {
			c.set(target.FieldByIndex(fields[at].Index), key, c.path+key, table[key])
		}
	}
}

func (c Checker) set(target reflect.Value, key, path string, value any) {
	table, isTable := value.(Table)
	_, isTime := target.Interface().(time.Time)
	switch {
	case target.Kind() == reflect.Slice:
		items, isArray := value.([]any)
		if !isArray {
			items = []any{value}
		}
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for i, item := range items {
			c.set(target.Index(i), key, fmt.Sprint(path, ".", i), item)
		}
	case target.Kind() == reflect.Struct && !isTime && isTable:
		Checker{c.document, path + "."}.fill(target, table)
	case !setScalar(target, value):
		c.Flag(Flaw{Kind: WrongValue, Key: key, Value: fmt.Sprint(value)})
	}
}

func setScalar(target reflect.Value, value any) bool {
	if local, isLocal := value.(toml.LocalDateTime); isLocal {
		value = local.AsTime(time.Local)
	}
	number, isNumber := value.(int64)
	text, textErr := cast.ToStringE(value)
	switch {
	case target.Kind() == reflect.String && textErr == nil:
		target.SetString(text)
	case target.CanInt() && isNumber && !target.OverflowInt(number):
		target.SetInt(number)
	case target.CanUint() && isNumber && !target.OverflowUint(uint64(number)):
		target.SetUint(uint64(number))
	case reflect.TypeOf(value) == target.Type():
		target.Set(reflect.ValueOf(value))
	default:
		return false
	}
	return true
}
