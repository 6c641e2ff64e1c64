package chart

import (
	"math"
	"testing"

	"parcheesi/engine/review"
)

func TestEveryStandardHasASixthOfTheChart(t *testing.T) {
	for rating, want := range map[review.Rating]float64{
		{Standard: review.LikeBeginner}:                                 0,
		{Value: review.LikeMedium.Least(), Standard: review.LikeMedium}: 2.0 / 6,
		{Value: review.LikeExpert.Least(), Standard: review.LikeExpert}: 5.0 / 6,
		review.Performance{AtStake: 10}.Rating():                        1,
	} {
		if got := heightOf(rating); math.Abs(got-want) > 1e-9 {
			t.Errorf("%+v lies at %v, want %v", rating, got, want)
		}
	}
}
