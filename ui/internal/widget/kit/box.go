package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Flexible is an object whose height depends on its width, which Fyne's own
// layouts cannot express. The boxes here ask it instead of MinSize.
type Flexible interface {
	// NaturalWidth is the width at which nothing wraps or is cut short.
	NaturalWidth() float32
	HeightFor(width float32) float32
}

// Width returns the natural width of any object.
func Width(object fyne.CanvasObject) float32 {
	if flexible, ok := object.(Flexible); ok {
		return flexible.NaturalWidth()
	}
	return object.MinSize().Width
}

// Height returns the height that any object needs at a width.
func Height(object fyne.CanvasObject, width float32) float32 {
	if flexible, ok := object.(Flexible); ok {
		return flexible.HeightFor(width)
	}
	return object.MinSize().Height
}

// Box arranges other objects. Its makers skip nil ones, and hidden ones take no room.
type Box struct {
	part
	children []fyne.CanvasObject
	rule     arrangement
	// weight is the box's share of the room left over in a row or a column.
	weight float32
}

type arrangement interface {
	width(children []fyne.CanvasObject) float32
	height(children []fyne.CanvasObject, width float32) float32
	place(children []fyne.CanvasObject, size fyne.Size)
}

func newBox(rule arrangement, children ...fyne.CanvasObject) *Box {
	box := &Box{rule: rule, children: present(children)}
	box.extend(box)
	return box
}

func present(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return o == nil })
}

// Add appends objects.
func (b *Box) Add(objects ...fyne.CanvasObject) {
	b.children = append(b.children, present(objects)...)
	if !b.Size().IsZero() {
		b.Refresh()
	}
}

// Set replaces the objects.
func (b *Box) Set(objects ...fyne.CanvasObject) {
	b.children = nil
	b.Add(objects...)
}

// NaturalWidth implements [Flexible].
func (b *Box) NaturalWidth() float32 { return b.rule.width(b.shown()) }

// HeightFor implements [Flexible].
func (b *Box) HeightFor(width float32) float32 { return b.rule.height(b.shown(), width) }

func (b *Box) parts() []fyne.CanvasObject { return b.children }

func (b *Box) arrange(size fyne.Size) {
	if !size.IsZero() {
		b.rule.place(b.shown(), size)
	}
}

func (b *Box) shown() []fyne.CanvasObject {
	hidden := func(o fyne.CanvasObject) bool { return !o.Visible() }
	if slices.ContainsFunc(b.children, hidden) {
		return slices.DeleteFunc(slices.Clone(b.children), hidden)
	}
	return b.children
}

// Column stacks objects from the top, each as wide as the column.
func (k *Kit) Column(gap float32, objects ...fyne.CanvasObject) *Box {
	return newBox(column{k.Px(gap)}, objects...)
}

// Row sets objects side by side at their natural widths, centred in its height.
// If they do not fit, the widest give way.
func (k *Kit) Row(gap float32, objects ...fyne.CanvasObject) *Box {
	return newBox(row{gap: k.Px(gap)}, objects...)
}

// Columns is a [Kit.Row] whose objects all take its whole height.
func (k *Kit) Columns(gap float32, objects ...fyne.CanvasObject) *Box {
	return newBox(row{gap: k.Px(gap), stretch: true}, objects...)
}

// Grid sets objects in even rows of equal cells, none narrower than cellWidth,
// which grows with the text.
func (k *Kit) Grid(gap, cellWidth float32, objects ...fyne.CanvasObject) *Box {
	return newBox(grid{gap: k.Px(gap), cell: k.Em(cellWidth)}, objects...)
}

// Pad leaves a margin around an object.
func (k *Kit) Pad(x, y float32, object fyne.CanvasObject) *Box {
	return newBox(layers{x: k.Px(x), y: k.Px(y)}, object)
}

// Sized gives an object a fixed width, height or both. Zero leaves one as it is.
func (k *Kit) Sized(width, height float32, object fyne.CanvasObject) *Box {
	return newBox(sized{size: fyne.NewSize(k.Px(width), k.Px(height))}, object)
}

// Centred keeps an object in the middle, no larger than width by height. A
// height of zero is the height that the object needs.
func (k *Kit) Centred(width, height float32, object fyne.CanvasObject) *Box {
	return newBox(centred{fyne.NewSize(k.Px(width), k.Px(height))}, object)
}

// Middle keeps an object at the height that it needs, halfway down its room.
func Middle(object fyne.CanvasObject) *Box { return newBox(row{}, Grow(object)) }

// Layers lays objects over each other, the last on top.
func Layers(objects ...fyne.CanvasObject) *Box { return newBox(layers{}, objects...) }

// Grow marks an object of a row or a column to share the room that is left over.
func Grow(object fyne.CanvasObject) *Box { return Weighted(1, object) }

// Weighted is [Grow] with a share other than 1.
func Weighted(weight float32, object fyne.CanvasObject) *Box {
	box := Layers(object)
	box.weight = weight
	return box
}

// Spring is empty room that pushes its neighbours in a row or a column apart.
func Spring() *Box { return Grow(nil) }
