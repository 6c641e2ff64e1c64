package themes

import (
	"image/color"

	"parcheesi/engine"
)

// In every theme the six seats are rungs of one ladder of lightness, so that they stay apart in greyscale.

var vintage = Theme{
	ID: Vintage,
	Palette: Palette{
		Background: rgb(0xE9DCC0), Panel: rgb(0xF5ECD7), Raised: rgb(0xFFFAEE), Line: rgb(0xBFA97F),
		Text: rgb(0x30200F), Muted: rgb(0x6A553A),
		Accent: rgb(0x8A2A22), OnAccent: rgb(0xFFF6E2), Warning: rgb(0x96400A), Focus: rgb(0x1C5A92),
	},
	Seats: [...]SeatColors{
		engine.Yellow: seat(0xF3C13A, 0x9A6A0C, 0xF8DF9A, 0x30200F, 0x795400),
		engine.Blue:   seat(0x1F4E8E, 0x122E56, 0xB2CBE0, 0xFFF8E8, 0x1F5694),
		engine.Red:    seat(0xB62C24, 0x701814, 0xF0B9A4, 0xFFF8E8, 0xA82820),
		engine.Green:  seat(0x2C804C, 0x16492B, 0xB6D5A8, 0xFFF8E8, 0x1E663A),
		engine.Orange: seat(0xF08A2A, 0x9A4A0C, 0xFAD0A0, 0x30200F, 0x8F4100),
		engine.Purple: seat(0xAA78CC, 0x5E3880, 0xDDC8E8, 0x24142C, 0x6E3C96),
	},
	Board: Materials{
		Frame: rgb(0x5C1D19), Ground: rgb(0xEBD9AE), Square: rgb(0xFAF1D9), Ink: rgb(0x2B1B0E),
		Trim: rgb(0xD5A94E), Safe: rgb(0xCDBB94), Bench: rgb(0x4A3726), Rim: rgb(0xFFF9EA),
	},
}

var wood = Theme{
	ID:   Wood,
	Dark: true,
	Palette: Palette{
		Background: rgb(0x18120E), Panel: rgb(0x261D16), Raised: rgb(0x382B20), Line: rgb(0x5E4933),
		Text: rgb(0xF4E9D4), Muted: rgb(0xBBA88B),
		Accent: rgb(0xE0B25A), OnAccent: rgb(0x24170A), Warning: rgb(0xFF9C6B), Focus: rgb(0x8FD0FF),
	},
	Seats: [...]SeatColors{
		engine.Yellow: seat(0xF6C232, 0x8F6108, 0xFBE29A, 0x24170A, 0xF5C84C),
		engine.Blue:   seat(0x1A4BA2, 0x0E2860, 0xA5C6F2, 0xFFFBF0, 0x86B7FA),
		engine.Red:    seat(0xBA2328, 0x6C1216, 0xF5AFA2, 0xFFFBF0, 0xFF8F85),
		engine.Green:  seat(0x1B8446, 0x0C4624, 0xA6DDB0, 0xFFFFFF, 0x70D292),
		engine.Orange: seat(0xF58620, 0x94440A, 0xFCCB9C, 0x24170A, 0xFFA95C),
		engine.Purple: seat(0xAA70DC, 0x552C84, 0xDCC4F4, 0x1C0C28, 0xCFA6F7),
	},
	Board: Materials{
		Frame: rgb(0x50301B), Ground: rgb(0x143B35), Square: rgb(0xE6CB9C), Ink: rgb(0x1C1008),
		Trim: rgb(0xD9B05C), Safe: rgb(0xB98A52), Bench: rgb(0x3B2617), Rim: rgb(0xFFF3D8),
	},
}

var modern = Theme{
	ID: Modern,
	Palette: Palette{
		Background: rgb(0xE8ECF3), Panel: rgb(0xF6F8FB), Raised: rgb(0xFFFFFF), Line: rgb(0xC3CBD9),
		Text: rgb(0x1A2233), Muted: rgb(0x566176),
		Accent: rgb(0x4A45D1), OnAccent: rgb(0xFFFFFF), Warning: rgb(0xB03A0A), Focus: rgb(0x0A6FB8),
	},
	Seats: [...]SeatColors{
		engine.Yellow: seat(0xFFD340, 0xB58500, 0xFFEFB5, 0x1A2233, 0x7D6000),
		engine.Blue:   seat(0x1848BC, 0x102E7C, 0xC6DCFF, 0xFFFFFF, 0x1B5CC8),
		engine.Red:    seat(0xD0203E, 0x8A1428, 0xFFCFD4, 0xFFFFFF, 0xC01E38),
		engine.Green:  seat(0x1FAE78, 0x0C7550, 0xBFF0DB, 0x10202A, 0x08704B),
		engine.Orange: seat(0xFF9838, 0xB85410, 0xFFDDBC, 0x1A2233, 0xA34700),
		engine.Purple: seat(0xA660F0, 0x6428B0, 0xE6D2FF, 0x0E0618, 0x7534C4),
	},
	Board: Materials{
		Frame: rgb(0x273047), Ground: rgb(0xD6DDE9), Square: rgb(0xFFFFFF), Ink: rgb(0x161C2C),
		Trim: rgb(0xFFFFFF), Safe: rgb(0xAEB9CE), Bench: rgb(0x39445F), Rim: rgb(0xFFFFFF),
	},
}

// The seats of contrast differ in lightness and along blue to yellow, which
// the common kinds of colour blindness leave intact.
var contrast = Theme{
	ID:   Contrast,
	Dark: true,
	Palette: Palette{
		Background: rgb(0x000000), Panel: rgb(0x0E0E0E), Raised: rgb(0x242424), Line: rgb(0xBDBDBD),
		Text: rgb(0xFFFFFF), Muted: rgb(0xD0D0D0),
		Accent: rgb(0xFFE033), OnAccent: rgb(0x000000), Warning: rgb(0xFFAD70), Focus: rgb(0x4DE1FF),
	},
	Seats: [...]SeatColors{
		engine.Yellow: seat(0xFFEE44, 0x8C7700, 0xFFF5B8, 0x000000, 0xFFE033),
		engine.Blue:   seat(0x0A30B4, 0x061C68, 0xBCD0FF, 0xFFFFFF, 0x94B8FF),
		engine.Red:    seat(0xB42400, 0x5E1700, 0xFFC4A8, 0xFFFFFF, 0xFF9C88),
		engine.Green:  seat(0x14AA8C, 0x09614D, 0xBDF2E4, 0x000000, 0x4FE0BD),
		engine.Orange: seat(0xFFA31A, 0x8F5000, 0xFFDCA8, 0x000000, 0xFFB84D),
		engine.Purple: seat(0xB23CF5, 0x561880, 0xE8C8FF, 0x000000, 0xDCA8FF),
	},
	Board: Materials{
		Frame: rgb(0x000000), Ground: rgb(0x000000), Square: rgb(0xFFFFFF), Ink: rgb(0x000000),
		Trim: rgb(0xFFFFFF), Safe: rgb(0xBDBDBD), Bench: rgb(0x2E2E2E), Rim: rgb(0xFFFFFF),
	},
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

func seat(main, dark, light, onMain, text uint32) SeatColors {
	return SeatColors{Main: rgb(main), Dark: rgb(dark), Light: rgb(light), OnMain: rgb(onMain), Text: rgb(text)}
}
