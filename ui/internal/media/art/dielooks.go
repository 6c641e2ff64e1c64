package art

import (
	"math"

	"parcheesi/engine/dice"
)

type dieMaterial struct {
	body  dieBody
	pip   tint
	gloss float64
}

// dieBody gives the colour at a point of a die. Detail, from 0 to 1, is how
// much may show of markings that a small die's pips would be lost among.
type dieBody func(p vec, detail float64) tint

// figured is a body of base, with as much of figure as a pattern gives.
func figured(base, figure uint32, pattern func(p vec) float64) dieBody {
	from, to := hex(base), hex(figure)
	return func(p vec, detail float64) tint { return from.mix(to, detail*pattern(p)+0.4*(1-detail)) }
}

func rainbowBands(p vec, _ float64) tint {
	along := clamp(0.5+0.33*(p.x+p.y)) * float64(len(rainbow)-1)
	band := min(int(along), len(rainbow)-2)
	return rainbow[band].mix(rainbow[band+1], ease(0.25, 0.75, along-float64(band))).lit(0.15)
}

var dieMaterials = map[dice.Look]dieMaterial{
	dice.Ivory:    {figured(0xFCF5E2, 0xEADBB8, streaks), hex(0x20160F), 0.5},
	dice.Ebony:    {figured(0x1C1A1D, 0x3A3335, streaks), hex(0xFFFFFF), 0.55},
	dice.Ruby:     {figured(0x8E0A1E, 0xDB1F38, innerFire), hex(0xFFFFFF), 0.9},
	dice.Sapphire: {figured(0x12348F, 0x2B6BDD, clouds), hex(0xFFFFFF), 0.9},
	dice.Jade:     {figured(0x0B5538, 0x27895F, veins), hex(0xFFFFFF), 0.7},
	dice.Amber:    {figured(0xEE9412, 0xFFD55C, innerFire), hex(0x341604), 0.9},
	dice.Oak:      {figured(0xE0B579, 0xB98445, growthRings), hex(0x2C1608), 0.2},
	dice.Marble:   {figured(0xF3F5F8, 0x9FAABA, veins), hex(0x14224A), 0.7},
	dice.Candy:    {figured(0xFFEFF4, 0xFF9FC2, stripes), hex(0x650B36), 0.8},
	dice.Midnight: {figured(0x22104D, 0x6236B0, clouds), hex(0xFFDD6B), 0.8},
	dice.Gold:     {figured(0xDFA400, 0xFFF6A8, polish), hex(0x3D0A12), 1},
	dice.Rainbow:  {rainbowBands, hex(0x160C33), 0.8},
}

func materialOf(look dice.Look) dieMaterial {
	if material, ok := dieMaterials[look]; ok {
		return material
	}
	return dieMaterials[dice.Ivory]
}

func streaks(p vec) float64 { return 0.35 + 0.35*noise(p.x*0.8+p.z, p.y*7+p.z*4) }

func innerFire(p vec) float64 { return ease(2.3, 0.9, p.dot(p)-0.25*(p.x+p.y)) }

func clouds(p vec) float64 {
	return clamp(0.5 + 0.45*noise(p.x*1.4+p.z, p.y*1.4-p.z) + 0.25*noise(p.x*4-p.z*3, p.y*4+p.z*2))
}

func veins(p vec) float64 {
	return ease(0.55, 0, math.Abs(math.Sin(1.9*p.x+1.4*p.y+p.z+2.6*clouds(p))))
}

func growthRings(p vec) float64 {
	return 0.5 + 0.5*math.Sin(15*length(p.x+1.7+0.2*p.y, p.z-0.2+0.3*p.y)+2*noise(p.y*1.5, p.x*2))
}

func stripes(p vec) float64 { return ease(-0.2, 0.2, math.Sin(6*(p.x+p.y+p.z))) }

// polish is the bands of light that a bright metal mirrors.
func polish(p vec) float64 { return ease(-0.7, 1, math.Sin(4.2*(p.x+0.7*p.y+p.z)-0.8)) }
