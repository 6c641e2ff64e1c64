package island

import "math"

// Each prop stands on the origin, and is about 1 tall.

const (
	bark  paint = 0x8A5A34
	leaf  paint = 0x3F9B4F
	stone paint = 0xF3E9DA
)

func crown(p *painter, c paint) {
	p.shadow(0.8)
	p.DrawRectangle(-0.07, -0.4, 0.14, 0.4)
	p.solid(bark)
	puffs := func() {
		for _, puff := range [][3]float64{{-0.2, -0.5, 0.22}, {0.2, -0.5, 0.22}, {0, -0.72, 0.27}, {0, -0.48, 0.2}} {
			p.DrawCircle(puff[0], puff[1], puff[2])
		}
	}
	puffs()
	p.Stroke(ink.thinned(0.8), 2*p.outline())
	puffs()
	p.Fill(c)
	p.DrawEllipse(-0.08, -0.8, 0.12, 0.08)
	p.Fill(white.thinned(0.25))
}

func tree(p *painter) { crown(p, leaf) }

func orangeTree(p *painter) {
	crown(p, 0x2F7F45)
	for _, fruit := range []Point{{-0.24, -0.48}, {0.02, -0.58}, {0.25, -0.5}, {0.1, -0.8}, {-0.13, -0.72}} {
		p.DrawCircle(fruit.X, fruit.Y, 0.06)
	}
	p.Fill(paint(0xFF9F1C))
}

func fir(p *painter) {
	p.shadow(0.6)
	p.DrawRectangle(-0.05, -0.2, 0.1, 0.2)
	p.solid(bark)
	p.Polygon(-0.33, -0.15, 0, -0.7, 0.33, -0.15)
	p.solid(0x2E7462)
	p.Polygon(-0.25, -0.48, 0, -1, 0.25, -0.48)
	p.solid(0x2E7462)
	p.Polygon(-0.11, -0.76, 0, -0.98, 0.11, -0.76, 0, -0.7)
	p.Fill(white)
}

func flower(petal paint) func(*painter) {
	return func(p *painter) {
		p.Line(0, 0, 0, -0.6)
		p.Stroke(paint(0x2F7F45), 0.12)
		for i := range 5 {
			y, x := math.Sincos(2 * math.Pi * (float64(i) - 1.25) / 5)
			p.DrawCircle(0.24*x, 0.24*y-0.75, 0.18)
		}
		p.Fill(petal)
		p.DrawCircle(0, -0.75, 0.14)
		p.Fill(paint(0xFFCF33))
	}
}

func lily(p *painter) {
	p.MoveTo(0, 0)
	p.DrawEllipticalArc(0, 0, 0.8, 0.45, 0.9, 2*math.Pi+0.4)
	p.ClosePath()
	p.solid(0x55B35C)
	p.Polygon(-0.2, 0, -0.55, -0.4, -0.3, -0.3, -0.2, -0.6, -0.1, -0.3, 0.15, -0.4)
	p.solid(0xFFB3CF)
}

func reeds(p *painter) {
	for _, tip := range []Point{{-0.25, -0.7}, {0, -1}, {0.25, -0.8}} {
		p.Line(tip.X/3, 0, tip.X, tip.Y)
		p.Stroke(paint(0x2F7F45), 0.06)
		p.Line(tip.X*0.85, tip.Y*0.75, tip.X*0.97, tip.Y*0.95)
		p.Stroke(bark, 0.14)
	}
}

func house(roof paint) func(*painter) {
	return func(p *painter) {
		p.shadow(1.1)
		p.DrawRectangle(0.18, -0.95, 0.12, 0.3)
		p.solid(bark)
		p.DrawRectangle(-0.4, -0.52, 0.8, 0.52)
		p.solid(stone)
		p.Polygon(-0.52, -0.5, 0, -1, 0.52, -0.5)
		p.solid(roof)
		p.DrawRectangle(-0.27, -0.33, 0.2, 0.33)
		p.solid(bark)
		p.DrawRectangle(0.07, -0.36, 0.2, 0.18)
		p.solid(0xFFD95A)
	}
}

func windmill(p *painter) {
	p.shadow(0.6)
	p.Polygon(-0.2, 0, -0.12, -0.6, 0.12, -0.6, 0.2, 0)
	p.solid(stone)
	p.Polygon(-0.16, -0.6, 0, -0.78, 0.16, -0.6)
	p.solid(0xD1493F)
	p.DrawRectangle(-0.05, -0.16, 0.1, 0.16)
	p.solid(bark)
	p.Translate(0, -0.6)
	p.Rotate(0.5)
	for range 4 {
		p.Rotate(math.Pi / 2)
		p.Polygon(0, 0, 0.4, 0, 0.4, 0.11, 0.1, 0.08)
		p.solid(0xFFF6DC)
	}
}

func dam(p *painter) {
	for i, half := range []float64{0.55, 0.48, 0.38} {
		p.DrawRoundedRectangle(-half, -0.17*float64(i+1), 2*half, 0.17, 0.08)
		p.solid(0xA8703F)
	}
}

func mesa(p *painter) {
	p.shadow(1.3)
	p.Polygon(-0.62, 0, -0.42, -0.25, -0.36, -0.75, 0.1, -0.75, 0.14, -0.5, 0.36, -0.5, 0.42, -0.22, 0.62, 0)
	p.solid(0xD2693C)
	p.Line(-0.38, -0.25, 0.38, -0.25)
	p.Line(-0.35, -0.5, 0.08, -0.5)
	p.Stroke(paint(0xF5B885), 0.05)
}

func cactus(p *painter) {
	p.shadow(0.6)
	limbs := func() {
		p.Line(0, -0.08, 0, -0.88)
		p.Line(0, -0.32, -0.27, -0.36, -0.28, -0.62)
		p.Line(0, -0.45, 0.27, -0.49, 0.28, -0.74)
	}
	limbs()
	p.Stroke(ink.thinned(0.8), 0.18+2*p.outline())
	limbs()
	p.Stroke(paint(0x4FA55B), 0.18)
}

func boulder(p *painter) {
	p.shadow(1.3)
	p.Polygon(-0.55, 0, -0.4, -0.5, 0, -0.7, 0.4, -0.45, 0.55, 0)
	p.solid(0x6A5C70)
}

func volcano(p *painter) {
	for _, puff := range [][3]float64{{0.02, -0.76, 0.06}, {0.1, -0.85, 0.08}, {0.23, -0.93, 0.1}, {0.36, -0.96, 0.075}} {
		p.DrawCircle(puff[0], puff[1], puff[2])
	}
	p.Fill(paint(0xF1ECF2).thinned(0.9))
	p.MoveTo(-0.62, 0)
	p.QuadraticTo(-0.24, -0.25, -0.14, -0.66)
	p.LineTo(0.14, -0.66)
	p.QuadraticTo(0.24, -0.25, 0.62, 0)
	p.QuadraticTo(0, 0.07, -0.62, 0)
	p.solid(0x5B4A5E)
	p.MoveTo(-0.14, -0.66)
	p.LineTo(-0.19, -0.5)
	p.QuadraticTo(-0.17, -0.34, -0.1, -0.5)
	p.QuadraticTo(-0.04, -0.1, 0.03, -0.48)
	p.QuadraticTo(0.13, -0.28, 0.17, -0.54)
	p.LineTo(0.14, -0.66)
	p.solid(0xF4622B)
	p.DrawEllipse(0, -0.66, 0.14, 0.035)
	p.solid(0xFFC23A)
}

func mountain(p *painter) {
	p.Polygon(-0.5, 0, 0, -0.85, 0.5, 0)
	p.solid(0x93A9C6)
	p.Polygon(0, -0.85, 0.5, 0, 0.12, 0)
	p.Fill(ink.thinned(0.15))
	p.Polygon(0, -0.85, 0.2, -0.51, 0.09, -0.56, 0.02, -0.46, -0.08, -0.56, -0.2, -0.51)
	p.solid(white)
}

func castle(p *painter) {
	p.shadow(1.2)
	tower := func(x, half, height float64, roof paint) {
		p.Line(x, -height-0.25, x, -height-0.4)
		p.Stroke(ink, 0.018)
		p.Polygon(x, -height-0.4, x+0.13, -height-0.35, x, -height-0.3)
		p.solid(0xFFCF33)
		p.DrawRectangle(x-half, -height, 2*half, height)
		p.solid(stone)
		p.Polygon(x-half-0.04, -height, x, -height-0.26, x+half+0.04, -height)
		p.solid(roof)
		p.DrawRoundedRectangle(x-0.03, -height+0.08, 0.06, 0.11, 0.03)
		p.Fill(ink)
	}
	tower(0, 0.14, 0.72, 0xD1493F)
	p.DrawRectangle(-0.35, -0.36, 0.7, 0.36)
	p.solid(stone)
	tower(-0.38, 0.1, 0.5, 0x4C79B8)
	tower(0.38, 0.1, 0.5, leaf)
	p.MoveTo(-0.11, 0)
	p.CubicTo(-0.13, -0.34, 0.13, -0.34, 0.11, 0)
	p.ClosePath()
	p.solid(bark)
}

func boat(p *painter) {
	p.Polygon(0.02, -0.25, 0.02, -1, 0.45, -0.25)
	p.solid(white)
	p.Polygon(-0.04, -0.25, -0.04, -0.8, -0.36, -0.25)
	p.solid(0xFFCF33)
	p.Polygon(-0.5, -0.19, 0.55, -0.19, 0.36, 0.03, -0.34, 0.03)
	p.solid(0xD1493F)
}

func whale(p *painter) {
	p.MoveTo(-0.7, 0)
	p.CubicTo(-0.7, -0.7, 0.2, -0.6, 0.4, -0.15)
	p.QuadraticTo(0.6, -0.15, 0.58, -0.38)
	p.LineTo(0.46, -0.55)
	p.LineTo(0.66, -0.48)
	p.LineTo(0.86, -0.55)
	p.QuadraticTo(0.75, -0.2, 0.62, 0)
	p.ClosePath()
	p.solid(0x3D6FA8)
	p.DrawCircle(-0.42, -0.2, 0.05)
	p.Fill(white)
	for _, side := range []float64{-1, 1} {
		p.MoveTo(-0.25, -0.58)
		p.QuadraticTo(-0.25, -0.98, -0.25+0.22*side, -0.8)
	}
	p.Stroke(white, 0.06)
}
