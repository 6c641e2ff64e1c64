package main

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const sampleRecords = "../../game/testdata/v1/"

// outcome is what one run of the program leaves.
type outcome struct {
	code     int
	out, err string
}

func runLab(t *testing.T, input string, arguments ...string) outcome {
	t.Helper()
	var out, errs strings.Builder
	code := run(t.Context(), streams{strings.NewReader(input), &out, &errs}, arguments)
	return outcome{code, out.String(), errs.String()}
}

func (o outcome) lines() []string { return strings.Split(strings.TrimSuffix(o.out, "\n"), "\n") }

func sampleRecord(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(sampleRecords + name + ".parcheesi")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryCommandHasHelpAndAWrongCommandLineSaysSo(t *testing.T) {
	overview := runLab(t, "", "--help")
	for _, c := range commands {
		help := runLab(t, "", c.name, "--help")
		if !strings.Contains(overview.out, c.summary) || help.code != 0 || !strings.HasPrefix(help.out, "Usage: parcheesi-lab "+c.name) {
			t.Errorf("%s: %+v", c.name, help)
		}
	}
	for _, line := range []string{"", "dance", "replay", "replay a b", "verify --loud x", "replay --language tlh x", "pipe plays"} {
		if got := runLab(t, "", strings.Fields(line)...); got.code != exitUsage || got.out != "" || got.err == "" {
			t.Errorf("%q: %+v", line, got)
		}
	}
	if got := runLab(t, "", "--version"); !regexp.MustCompile(`^parcheesi-lab \d+\.\d+`).MatchString(got.out) {
		t.Errorf("the version is %+v", got)
	}
}

// mercyWide has millions of ways to play a double one.
const mercyWide = "american+capture=passing+mercy=on YBRG Y 0 6=Y 15=Y 24=Y 33=Y 7=B 8=R 9=G 10=B 16=R 18=R 20=G 25=B 26=R 35=B 36=G 37=G"

func TestThePipeAnswersEachLineWithOneAndKeepsReading(t *testing.T) {
	const rollFirst, plain = "extreme+roll-first=on YR ", "plays 1 extreme YR Y 0"
	exchanges := [][2]string{
		{"\uFEFFPlays 5  EXTREME YR Y 0 9=Y\r", "extreme YR R 0 14=Y | extreme YR R 0 5=Y 9=Y"},
		{"choose racer 5 extreme YR Y 0 9=Y", "extreme YR R 0 14=Y"},
		{"plays 5 extreme YR Y 0 9=Y roll=5", "error: give the dice before the position"},
		{"choose hard 1 extreme YR Y 0", "extreme YR R 0"},
		{"plays 6-6-3 " + rollFirst + "Y 0 6=Y", rollFirst + "R 0 33=Y"},
		{"plays 6-6-6-6-5 " + rollFirst + "Y 0 6=Y", rollFirst + "R 0 5=Y"},
		{"plays 6-6 " + rollFirst + "Y 0 6=Y", `error: "6-6" is the wrong number of dice`},
		{"plays 3-4 " + rollFirst + "Y 0", `error: "3-4" is the wrong number of dice`},
		{"plays 3-4 extreme YR Y 0", "error: that is the wrong number of dice"},
		{"plays 3 classic YR Y 0", "error: that is the wrong number of dice"},
		{"plays 3 extreme YR Y 0 goal=YYYY", "error: the game is over"},
		{"chances extreme YR Y 0 goal=YYYY", "error: the game is over"},
		{"plays 1-1 " + mercyWide, "error: the roll has too many ends to list: the limit is 100000"},
		{"plays 6 ludo YR Y 0", "ludo YR Y 1 1=Y"},
		{"plays 2 mensch YR Y 0 tries=1 21=R", "mensch YR Y 0 tries=2 21=R"},
		{"plays 1 extreme+teams=friends+seats=6 YBGO O 0 101=O", "extreme+seats=6+teams=friends YBGO Y 0 102=O"},
		{"plays 1 ludo+teams=friends YBR Y 0", "error: "},
		{"rank 1 extreme YR Y 0 r7=Y goal=YYY", "1.000 extreme YR Y 0 goal=YYYY"},
		{"rank 2 parchis+roll-again=never+third-in-a-row=nothing YR Y 0 r7=YR goal=YYYRRR", "0.455 parchis+roll-again=never+third-in-a-row=nothing YR R 0 r7=YR goal=YYYRRR"},
		{"rank 3-4 extreme YR Y 0", "error: that is the wrong number of dice"},
		{"rank 1-1 " + mercyWide, "error: the roll has too many ends to list"},
		{"choose genius 3 extreme YR Y 0", "error: "},
		{"", "error: an empty line"},
		{"plays", `error: "plays" is not a request`},
		{plain + strings.Repeat(" ", maxPipeLine-len(plain)) + "\r", "extreme YR R 0"},
		{plain + strings.Repeat(" ", maxPipeLine-len(plain)+1), "error: the line is longer than 64 KiB"},
		{strings.Repeat("x", 5*maxPipeLine), "error: the line is longer than 64 KiB"},
		{plain, "extreme YR R 0"},
	}
	var requests []string
	for _, exchange := range exchanges {
		requests = append(requests, exchange[0])
	}
	got := runLab(t, strings.Join(requests, "\n"), "pipe")
	if got.code != 0 || len(got.lines()) != len(exchanges) {
		t.Fatalf("got %+v", got)
	}
	for i, line := range got.lines() {
		if want := exchanges[i][1]; line != want && (!strings.HasPrefix(want, "error: ") || !strings.HasPrefix(line, want)) {
			t.Errorf("%.60q: got %s, want %s", requests[i], line, want)
		}
	}
}

func TestRankAnswersEveryEndOfPlaysTheBestFirst(t *testing.T) {
	for _, request := range []string{"3-4 classic YBRG Y 0 9=Y 14=B 20=Y 23=R 40=Y", "6-2 extreme+roll-first=on YR R 0 40=R 45=Y 50=R"} {
		var chances, ends []string
		for _, answer := range strings.Split(runLab(t, "rank "+request, "pipe").lines()[0], " | ") {
			chance, end, _ := strings.Cut(answer, " ")
			chances, ends = append(chances, chance), append(ends, end)
		}
		slices.Reverse(chances)
		slices.Sort(ends)
		if plays := runLab(t, "plays "+request, "pipe").lines()[0]; strings.Join(ends, " | ") != plays || len(ends) < 2 || !slices.IsSorted(chances) {
			t.Errorf("%s: got %v for %v, want the ends %s", request, chances, ends, plays)
		}
	}
}

func TestThePipeAnswersBeforeTheNextRequestComes(t *testing.T) {
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	defer requests.Close()
	go run(t.Context(), streams{in, out, io.Discard}, []string{"pipe"})
	replies := bufio.NewReader(answers)
	_, _ = io.WriteString(requests, "\n")
	if line, _ := replies.ReadString('\n'); !strings.HasPrefix(line, "error: an empty line") {
		t.Errorf("got %q", line)
	}
	_, _ = io.WriteString(requests, "chances classic YBG Y 0 9=B\n")
	line, _ := replies.ReadString('\n')
	if !regexp.MustCompile(`^Y=0\.\d{3} B=0\.\d{3} G=0\.\d{3}\n$`).MatchString(line) {
		t.Errorf("got %q", line)
	}
}

func TestReplayEndsWithThePositionAfterTheLastCompletedRoll(t *testing.T) {
	finished := runLab(t, "", "replay", sampleRecords+"finished.parcheesi").lines()
	if got := finished[len(finished)-2:]; !slices.Equal(got, []string{"Polka wins", "classic YR R 0 63=Y r7=YY goal=YRRRR"}) {
		t.Errorf("got %q", got)
	}
	midBonus := runLab(t, sampleRecord(t, "typed"), "replay", "--language", "es", "-")
	if want := "come a Rojo en la 13 y cuenta 20\nparchis YR Y 2 10=Y 13=R 36=y\n"; !strings.HasSuffix(midBonus.out, want) {
		t.Errorf("got %+v", midBonus)
	}
	damaged := runLab(t, sampleRecord(t, "typed")+"nonsense", "replay", "-")
	if damaged.code != exitFailed || !strings.Contains(damaged.err, "line 16") || !strings.Contains(damaged.out, "earns 20") {
		t.Errorf("got %+v", damaged)
	}
}

func TestVerifyFailsOnAChangedRollOrAnotherFingerprint(t *testing.T) {
	record := sampleRecord(t, "finished")
	sound := runLab(t, record, "verify", "-")
	fingerprint := regexp.MustCompile(`fingerprint +(\w{64})`).FindStringSubmatch(sound.out)
	if sound.code != 0 || fingerprint == nil || runLab(t, record, "verify", "-", "--fingerprint", fingerprint[1][:8]).code != 0 {
		t.Fatalf("got %+v", sound)
	}
	if got := runLab(t, record, "verify", "-", "--fingerprint", "00000000"); got.code != exitFailed {
		t.Errorf("another fingerprint gives %+v", got)
	}
	lines := strings.Split(record, "\n")
	lines[11] = "R opens 1-1"
	if got := runLab(t, strings.Join(lines, "\n"), "verify", "-"); got.code != exitFailed || !strings.Contains(got.err, "line 12: R rolls 1-1 in the record") {
		t.Errorf("a changed roll gives %+v", got)
	}
	if got := runLab(t, sampleRecord(t, "typed"), "verify", "-"); !strings.Contains(got.out, "no roll can be recomputed") {
		t.Errorf("typed dice give %+v", got)
	}
}

func TestReviewGivesTheSameInWordsAndAsData(t *testing.T) {
	record := strings.Join(strings.Split(sampleRecord(t, "finished"), "\n")[:100], "\n")
	var data reviewJSON
	if err := json.Unmarshal([]byte(runLab(t, record, "review", "--json", "-").out), &data); err != nil || len(data.Worst) == 0 {
		t.Fatalf("got %+v, %v", data, err)
	}
	for _, p := range data.Players {
		if math.Abs(p.Start+p.Luck+p.Skill+p.Unexplained-p.Result) > 1e-9 || p.Decisions == 0 {
			t.Errorf("%+v does not add up", p)
		}
	}
	words := runLab(t, record, "review", "-").out
	listed := map[string]int{}
	for _, d := range data.Worst {
		listed[d.Seat]++
		if listed[d.Seat] > 3 || !regexp.MustCompile(`^[a-z]+(_[a-z]+)+$`).MatchString(d.Kind) {
			t.Errorf("%+v is one too many, or of no kind", d)
		}
		if !strings.Contains(words, d.Best.Words) || !strings.Contains(words, d.Reason) {
			t.Errorf("%+v is missing in\n%s", d, words)
		}
		if ends := runLab(t, "plays "+d.Roll+" "+d.Position, "pipe").out; !strings.Contains(ends, d.Best.End) {
			t.Errorf("%s is none of %s", d.Best.End, ends)
		}
	}
	if got := runLab(t, sampleRecord(t, "opening"), "review", "--language", "es", "-"); got.code != 0 || strings.Contains(got.out, "advice.") {
		t.Errorf("a game without a play gives %+v", got)
	}
}

func TestReplayAndVerifyTellHowALastRoundEnded(t *testing.T) {
	record := sampleRecord(t, "../v3/last-round")
	for command, wants := range map[string][]string{
		"replay": {"The last round is called", "The last round is over, and Yellow wins\nYellow: "},
		"verify": {"last round   2\nwon by       Y\n"},
	} {
		got := runLab(t, record, command, "-")
		for _, want := range wants {
			if got.code != 0 || !strings.Contains(got.out, want) {
				t.Errorf("%s does not say %q: %+v", command, want, got)
			}
		}
	}
}
