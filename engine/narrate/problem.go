package narrate

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/houserules"
	"parcheesi/engine/textfile"
	"parcheesi/resources"
)

var knownProblems = []struct {
	err  error
	id   string
	most int
}{
	{game.ErrNewer, "narrate.problem.newer", 0},
	{game.ErrTooLarge, "narrate.problem.large_record", 0},
	{game.ErrLongName, "narrate.problem.long_name", game.MaxName},
	{game.ErrMidPlay, "narrate.problem.mid_play", 0},
	{textfile.ErrInUse, "narrate.problem.in_use", 0},
	{textfile.ErrNewer, "narrate.problem.newer", 0},
	{textfile.ErrEmpty, "textfile.empty", 0},
	{textfile.ErrCutShort, "textfile.cut_short", 0},
	{houserules.ErrBadName, "narrate.problem.rules_name", houserules.MaxName},
	{fs.ErrNotExist, "narrate.problem.missing", 0},
	{fs.ErrPermission, "narrate.problem.forbidden", 0},
	{syscall.ENOSPC, "narrate.problem.full", 0},
	{syscall.EROFS, "narrate.problem.read_only", 0},
}

var faults = map[game.Fault]string{
	game.NotARecord:  "narrate.problem.not_a_record",
	game.BadHeading:  "narrate.problem.heading",
	game.BadLine:     "narrate.problem.line",
	game.OutOfTurn:   "narrate.problem.turn",
	game.WrongRoll:   "narrate.problem.roll",
	game.IllegalMove: "narrate.problem.move",
}

// Problem words an error of reading or saving a file. One that
// it does not know comes back in its own English.
func Problem(language resources.Language, err error) string {
	words := resources.Translator{Language: language}
	if damage, ok := errors.AsType[*game.Damage](err); ok {
		cause := words.Text(faults[damage.Fault])
		if cmp.Or(language, resources.English) == resources.English && damage.Fault != game.NotARecord {
			cause += " (" + damage.Cause.Error() + ")"
		}
		return words.Text("narrate.problem.damaged", args{"Line": damage.Line, "Cause": cause})
	}
	if key, ok := errors.AsType[*houserules.KeyError](err); ok {
		id := "narrate.problem.bad_value"
		if key.Unknown {
			id = "narrate.problem.unknown_key"
		}
		return words.Text(id, args{"Key": key.Key, "Value": key.Value, "Allowed": strings.Join(key.Allowed, ", ")})
	}
	if c, ok := errors.AsType[*engine.Conflict](err); ok {
		return words.Text("narrate.problem.conflict",
			args{"Key": c.Switch, "Value": c.Value, "Needs": c.Needs, "Allowed": strings.Join(c.Allowed, ", ")})
	}
	if flaw, ok := errors.AsType[*textfile.Flaw](err); ok {
		return flaw.Text(language)
	}
	if size, ok := errors.AsType[*textfile.SizeError](err); ok {
		return words.Text("textfile.too_large", args{"Limit": size.Limit >> 10})
	}
	if clash, ok := errors.AsType[*houserules.Clash](err); ok {
		return words.Text("textfile.clash", args{"Name": Printable(clash.Name)})
	}
	for _, known := range knownProblems {
		if errors.Is(err, known.err) {
			return words.Text(known.id, args{"Most": known.most})
		}
	}
	return err.Error()
}

// Trouble words what is wrong with a file of the data folder, and what has been done about it.
func Trouble(language resources.Language, trouble textfile.Trouble) string {
	words := resources.Translator{Language: language}
	text := words.Text("textfile.trouble."+string(trouble.Problem), args{"Name": Printable(filepath.Base(trouble.Path)), "Cause": Problem(language, trouble.Cause)})
	if trouble.Aside != "" {
		text += " " + words.Text("textfile.aside", args{"Name": Printable(filepath.Base(trouble.Aside))})
	}
	return text
}
