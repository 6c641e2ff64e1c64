package review

import (
	"math"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parcheesi/resources"
)

// Percent writes a chance as the language does: "31.4 %" or "31,4 %", with a
// space that does not break.
func Percent(language resources.Language, chance float64, decimals int) string {
	return number(language, 100*chance, decimals) + "\u00a0%"
}

// share writes a share of the rolls in whole percent, unless that would make a few of them none.
func share(language resources.Language, chance float64) string {
	if chance > 0 && chance < 0.01 {
		return Percent(language, chance, 2)
	}
	return Percent(language, chance, 0)
}

// Points writes a change of chance in percentage points, with its sign: "+3.1" or "-0,4".
func Points(language resources.Language, change float64) string {
	rounded := math.Round(1000*change) / 10
	switch {
	case rounded > 0:
		return "+" + number(language, rounded, 1)
	case rounded < 0:
		return number(language, rounded, 1)
	}
	return number(language, 0, 1)
}

// Margin writes how far a change of chance may be off, in percentage points: "0.4".
func Margin(language resources.Language, margin float64) string {
	return number(language, 100*margin, 1)
}

func number(code resources.Language, value float64, decimals int) string {
	format := [...]string{"%.0f", "%.1f", "%.2f"}[min(max(decimals, 0), 2)]
	return message.NewPrinter(language.Make(string(code))).Sprintf(format, value)
}
