package tour

import "parcheesi/engine/review"

// The lands, in the order in which the road passes them.
const (
	Meadow  Land = "meadow"
	Pond    Land = "pond"
	Village Land = "village"
	Grove   Land = "grove"
	Canyon  Land = "canyon"
	Volcano Land = "volcano"
	Summit  Land = "summit"
)

var stages = []Stage{
	{
		ID: "first-win", Land: Meadow, Good: review.LikeEasy, intended: "random",
		rules: "classic+pawns-to-win=3", cast: "R=easy:buddy",
		places: "5=Y 24=Y 50=Y goal=Y 10=R",
	},
	{
		ID: "head-start", Land: Meadow, Good: review.LikeEasy, intended: "easy",
		rules: "classic+pawns-to-win=2", cast: "R=easy:buddy", headStart: 3,
	},
	{
		ID: "picnic", Land: Meadow, Good: review.LikeEasy, intended: "easy",
		rules: "classic+pawns-to-win=2", cast: "B=easy:buddy G=easy:hopper", headStart: 3,
	},
	{
		ID: "stepping-stones", Land: Pond, Good: review.LikeEasy, intended: "easy",
		rules: "ludo+start-pawns=2+pawns-to-win=2", cast: "R=easy:hopper", headStart: 1,
	},
	{
		ID: "hold-the-lead", Land: Pond, Good: review.LikeEasy, intended: "easy",
		rules: "ludo+pawns-to-win=3", cast: "B=medium:hopper R=easy+7:leveller",
		places: "4=Y 22=Y 36=Y goal=Y 14=B 19=B 30=B 27=R 33=R 43=R",
	},
	{
		ID: "same-boat", Land: Pond, Good: review.LikeEasy, intended: "easy",
		rules: "ludo+teams=friends+start-pawns=3+pawns-to-win=1", cast: "B=easy+3:reciprocator R=medium:hopper G=easy+3:buddy",
	},
	{
		ID: "no-hard-feelings", Land: Village, Good: review.LikeMedium, intended: "medium",
		rules: "mensch+start-pawns=2+pawns-to-win=3", cast: "R=easy:reciprocator",
	},
	{
		ID: "comeback", Land: Village, Good: review.LikeMedium, intended: "medium",
		rules: "mensch", cast: "R=easy+4:reciprocator",
		places: "1=Y 8=Y 15=Y 21=R 27=R 36=R r4=YR",
	},
	{
		ID: "market-day", Land: Village, Good: review.LikeMedium, intended: "medium",
		rules: "mensch+start-pawns=2+pawns-to-win=2", cast: "B=easy:reciprocator G=easy+2:ambusher", headStart: 1,
	},
	{
		ID: "count-twenty", Land: Grove, Good: review.LikeMedium, intended: "medium",
		rules: "parchis+start-pawns=2+pawns-to-win=3", cast: "R=medium:blockader",
	},
	{
		ID: "the-wall", Land: Grove, Good: review.LikeMedium, intended: "medium",
		rules: "parchis+pawns-to-win=3", cast: "R=medium+5:blockader",
		places: "29=Y 34=Y 36=Y 12=Y 39=RR 51=R 63=R",
	},
	{
		ID: "fiesta", Land: Grove, Good: review.LikeMedium, intended: "medium",
		rules: "parchis+start-pawns=2+pawns-to-win=2", cast: "B=medium:blockader G=medium:hopper", headStart: 1,
	},
	{
		ID: "high-noon", Land: Canyon, Good: review.AboveMedium, intended: "hard",
		rules: "american+start-pawns=2+pawns-to-win=3", cast: "R=medium+3:ambusher", headStart: 1,
	},
	{
		ID: "gauntlet", Land: Canyon, Good: review.AboveMedium, intended: "hard",
		rules: "american+pawns-to-win=3", cast: "B=medium+3:reciprocator R=medium+5:ambusher",
		places: "12=Y 17=Y 29=Y goal=Y 22=B 34=B 46=B 39=R 51=R 63=R",
	},
	{
		ID: "posse", Land: Canyon, Good: review.AboveMedium, intended: "hard",
		rules: "american+teams=friends+start-pawns=3+pawns-to-win=3", cast: "B=hard:ambusher R=medium:buddy G=hard:leveller",
	},
	{
		ID: "no-passing", Land: Volcano, Good: review.AboveMedium, intended: "hard",
		rules: "extreme+start-pawns=3+pawns-to-win=2", cast: "R=hard:leveller",
	},
	{
		ID: "pile-up", Land: Volcano, Good: review.AboveMedium, intended: "hard",
		rules: "extreme+pawns-to-win=2", cast: "B=hard:leveller R=hard:blockader",
		places: "46=RRYBYB 39=Y 34=Y 29=B 51=R",
	},
	{
		ID: "hunted", Land: Volcano, Good: review.AboveMedium, intended: "hard",
		rules: "extreme+pawns-to-win=2", cast: "B=hard:leveller R=hard:ambusher G=hard:reciprocator",
		places: "29=Y 46=Y 22=B 34=BY 39=R 12=R 56=G 63=G",
	},
	{
		ID: "full-house", Land: Summit, Good: review.LikeHard, intended: "hard",
		rules: "ludo+seats=6+start-pawns=3+pawns-to-win=1", cast: "B=hard:buddy R=hard:hopper G=hard:reciprocator O=hard:blockader P=hard:ambusher",
	},
	{
		ID: "three-experts", Land: Summit, Good: review.LikeHard, intended: "hard",
		rules: "classic+start-pawns=3+pawns-to-win=3", cast: "B=expert:leveller R=expert:blockader G=expert:ambusher",
	},
}
