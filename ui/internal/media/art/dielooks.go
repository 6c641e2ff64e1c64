package art

import (
	"math"

	"parcheesi/engine/dice"
)

type dieMaterial struct {
	// The body is base, with as much of figure as pattern gives at a point of the die.
	base, figure tint
	pattern      func(p vec) float64
	pip          tint
	gloss        float64
}

var dieMaterials = map[dice.Look]dieMaterial{
	dice.Ivory:    {hex(0xFCF5E2), hex(0xEADBB8), streaks, hex(0x20160F), 0.5},
	dice.Ebony:    {hex(0x1C1A1D), hex(0x3A3335), streaks, hex(0xFFFFFF), 0.55},
	dice.Ruby:     {hex(0x8E0A1E), hex(0xDB1F38), innerFire, hex(0xFFFFFF), 0.9},
	dice.Sapphire: {hex(0x12348F), hex(0x2B6BDD), clouds, hex(0xFFFFFF), 0.9},
	dice.Jade:     {hex(0x0B5538), hex(0x27895F), veins, hex(0xFFF4CF), 0.7},
	dice.Amber:    {hex(0xEE9412), hex(0xFFD55C), innerFire, hex(0x341604), 0.9},
	dice.Oak:      {hex(0xE0B579), hex(0xB98445), growthRings, hex(0x2C1608), 0.2},
	dice.Marble:   {hex(0xF3F5F8), hex(0x9FAABA), veins, hex(0x14224A), 0.7},
	dice.Candy:    {hex(0xFFEFF4), hex(0xFF9FC2), stripes, hex(0x650B36), 0.8},
	dice.Midnight: {hex(0x22104D), hex(0x6236B0), clouds, hex(0xFFDD6B), 0.8},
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
