package seats

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/narrate"
	"parcheesi/ui/internal/cast"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// PersonName returns what to call one of the household, or a guest.
func PersonName(w words.Words, player household.Player) string {
	if player.ID == household.Guest {
		return w.T("players.guest")
	}
	return narrate.Printable(player.Name)
}

// ContenderName returns what to call a person, an animal or the plain computers of a level.
func ContenderName(w words.Words, list *household.List, who household.Contender) string {
	if who.Person != "" {
		player, _ := list.Get(who.Person)
		return PersonName(w, player)
	}
	return cmp.Or(Name(w, 0, game.Player{Computer: true, Level: who.Level, Character: who.Character}), narrate.Printable(who.Character))
}

// Avatar returns a player's face, or for the guest anybody's.
func Avatar(k *kit.Kit, player household.Player, side float32) fyne.CanvasObject {
	if player.ID != household.Guest {
		return k.Portrait(cast.Animal(player.Portrait()), cast.Calm, side)
	}
	return sign(k, theme.AccountIcon(), side)
}

// sign returns an icon on a disc, where a face would be.
func sign(k *kit.Kit, icon fyne.Resource, side float32) fyne.CanvasObject {
	disc := k.Plate(k.Theme.Background, k.Theme.Muted).Rounded(k.Px(side)/2, k.Px(2))
	return k.Centred(side, side, k.Sized(side, side, kit.Layers(disc, k.Pad(side/5, side/5, k.Icon(icon, theme.ColorNamePrimary)))))
}

// Figure is [Avatar] in a mood, which grows to fill its room.
func Figure(k *kit.Kit, player household.Player, mood cast.Mood, least float32) fyne.CanvasObject {
	if player.ID == household.Guest {
		return Avatar(k, player, least)
	}
	return k.Figure(cast.Face{Animal: cast.Animal(player.Portrait()), Mood: mood}, least)
}

// Face returns a person's or a computer's portrait in a mood.
func Face(k *kit.Kit, list *household.List, who household.Contender, mood cast.Mood, side float32) fyne.CanvasObject {
	if who.Person == household.Guest {
		return Avatar(k, household.Player{ID: household.Guest}, side)
	}
	return k.Portrait(animalOf(list, who), mood, side)
}

// GrowingFace is [Face] that fills its room.
func GrowingFace(k *kit.Kit, list *household.List, who household.Contender, mood cast.Mood, least float32) fyne.CanvasObject {
	if who.Person == household.Guest {
		return Face(k, list, who, mood, least)
	}
	return k.Figure(cast.Face{Animal: animalOf(list, who), Mood: mood}, least)
}

func animalOf(list *household.List, who household.Contender) cast.Animal {
	if who.Person == "" {
		return cast.Playing(who.Character)
	}
	player, _ := list.Get(who.Person)
	return cast.Animal(player.Portrait())
}

// OnColour sets a face on a disc of a seat's colour.
func OnColour(k *kit.Kit, seat engine.Seat, face fyne.CanvasObject, side float32) fyne.CanvasObject {
	shades := k.Theme.Seat(seat)
	return k.Centred(side, side, k.Sized(side, side, kit.Layers(k.Plate(shades.Main, shades.Dark).Rounded(k.Px(side)/2, k.Px(1.5)), face)))
}

// PrizePicture returns the face or the die of a prize.
func PrizePicture(k *kit.Kit, prize household.Prize, side float32) fyne.CanvasObject {
	if prize.Face != "" {
		return k.Portrait(cast.Animal(prize.Face), cast.Calm, side)
	}
	return k.Die(prize.Die, 5, side)
}

// PrizeName names the face or the die of a prize.
func PrizeName(w words.Words, prize household.Prize) string {
	if prize.Face != "" {
		return w.T("players.face." + string(prize.Face))
	}
	return w.Die(string(prize.Die))
}

// PrizeNeeds says what earns a prize.
func PrizeNeeds(w words.Words, prize household.Prize) string {
	if prize.Needs.Stars > 0 {
		return w.N("players.prize.stars", prize.Needs.Stars)
	}
	return w.N("players.prize.puzzles", prize.Needs.Puzzles)
}
