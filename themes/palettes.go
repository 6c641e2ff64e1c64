package themes

import (
	"image/color"

	"parcheesi/engine"
)

var vintage = Theme{
	ID: Vintage,
	Palette: Palette{
		Background: rgb(0xE9DCC0), Panel: rgb(0xF5ECD7), Raised: rgb(0xFFFAEE), Line: rgb(0xBFA97F),
		Text: rgb(0x30200F), Muted: rgb(0x6A553A),
		Accent: rgb(0x8A2A22), OnAccent: rgb(0xFFF6E2), Warning: rgb(0x96400A), Focus: rgb(0x1C5A92),
	},
	Seats: [engine.SeatCount]SeatColors{
		engine.Yellow: seat(0xEDB52C, 0x9A6A0C, 0xF8DF9A, 0x30200F, 0x795400),
		engine.Blue:   seat(0x2C68AA, 0x173C69, 0xB2CBE0, 0xFFF8E8, 0x1F5694),
		engine.Red:    seat(0xC2372C, 0x781B16, 0xF0B9A4, 0xFFF8E8, 0xA82820),
		engine.Green:  seat(0x2B7D4B, 0x16492B, 0xB6D5A8, 0xFFF8E8, 0x1E663A),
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
	Seats: [engine.SeatCount]SeatColors{
		engine.Yellow: seat(0xF0B726, 0x8F6108, 0xFBE29A, 0x24170A, 0xF5C84C),
		engine.Blue:   seat(0x2667C4, 0x12336C, 0xA5C6F2, 0xFFFBF0, 0x86B7FA),
		engine.Red:    seat(0xC62D30, 0x6C1216, 0xF5AFA2, 0xFFFBF0, 0xFF8F85),
		engine.Green:  seat(0x1B8446, 0x0C4624, 0xA6DDB0, 0xFFFFFF, 0x70D292),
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
	Seats: [engine.SeatCount]SeatColors{
		engine.Yellow: seat(0xFFC233, 0xB57C00, 0xFFEBB5, 0x1A2233, 0x835C00),
		engine.Blue:   seat(0x2670E8, 0x16449A, 0xC6DCFF, 0xFFFFFF, 0x1B5CC8),
		engine.Red:    seat(0xDD3049, 0x92162B, 0xFFCFD4, 0xFFFFFF, 0xC01E38),
		engine.Green:  seat(0x22B880, 0x0C7550, 0xBFF0DB, 0x10202A, 0x08704B),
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
	Seats: [engine.SeatCount]SeatColors{
		engine.Yellow: seat(0xFFE033, 0x8C7700, 0xFFF5B8, 0x000000, 0xFFE033),
		engine.Blue:   seat(0x1247D6, 0x082268, 0xBCD0FF, 0xFFFFFF, 0x94B8FF),
		engine.Red:    seat(0xBC2F00, 0x5E1700, 0xFFC4A8, 0xFFFFFF, 0xFF9C73),
		engine.Green:  seat(0x1FBF9A, 0x09614D, 0xBDF2E4, 0x000000, 0x4FE0BD),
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
