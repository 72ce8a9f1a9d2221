package setter_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/grid"
)

const (
	twoCells = `"cells":["R1C1","R1C2"]`
	oneLine  = `"lines":[["R1C1","R1C2","R2C3"]]`
)

// fpuzzlesKeys pairs keys of a 4×4 puzzle with their summary.
var fpuzzlesKeys = [][2]string{
	{`"antiknight":true,"antiking":false,"disjointgroups":true,"future":[]`, "anti-knight; disjoint groups"},
	{`"diagonal+":true,"diagonal-":true`, "diagonal [r4c1 r3c2 r2c3 r1c4]; diagonal [r1c1 r2c2 r3c3 r4c4]"},
	{`"even":[{"cell":"R1C2"}],"maximum":[{"cell":"r4c4"}]`, "even cell [r1c2]; maximum cell [r4c4]"},
	{`"rowindexer":[{` + twoCells + `}]`, "row indexer [r1c1]; row indexer [r1c2]"},
	{`"killercage":[{` + twoCells + `,"value":"7"},{` + twoCells + `,"value":0}]`, "killer cage [r1c1 r1c2] 7; killer cage [r1c1 r1c2]"},
	{`"difference":[{` + twoCells + `,"value":""}],"nonconsecutive":true`, "white dot [r1c1 r1c2] 1; non-consecutive"},
	{`"negative":["ratio"],"ratio":[{` + twoCells + `,"value":3}]`, "black dot [r1c1 r1c2] 3; all black dots [3]"},
	{`"negative":["ratio","xv"],"xv":[{` + twoCells + `,"value":"v"},{` + twoCells + `}]`, "XV [r1c1 r1c2] 5; all black dots [2]; all Xs and Vs"},
	{`"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,1]}]`, "quadruple [r1c1 r1c2 r2c1 r2c2] [1 1]"},
	{`"clone":[{` + twoCells + `,"cloneCells":["R3C3","R3C4"]}]`, "clone [r1c1 r1c2 r3c3 r3c4]"},
	{`"arrow":[{"cells":["R1C1"],` + oneLine + `},{"cells":["R4C4"],"lines":[]}]`, "arrow [r1c1 r1c2 r2c3] 1"},
	{`"arrow":[{` + twoCells + `,"lines":[["R1C2","R2C2"]]}]`, "arrow [r1c1 r1c2 r2c2] 2"},
	{`"lockout":[{` + oneLine + `}],"whispers":[{` + oneLine + `,"value":"3"}]`, "lockout line [r1c1 r1c2 r2c3] 2; whisper line [r1c1 r1c2 r2c3] 3"},
	{`"whispers":[{"lines":[["R1C1","R1C2","R2C2","R1C1"]]}]`, "whisper line [r1c1 r1c2 r2c2 r1c1] 2"},
	{`"littlekillersum":[{"cell":"R0C3","direction":"DL","value":"5"}]`, "little killer [r1c2 r2c1] 5"},
	{`"sandwichsum":[{"cell":"R2C5","value":"0"},{"cell":"R0C1","value":""}]`, "sandwich [r2c4 r2c3 r2c2 r2c1]"},
	{`"renban":[{` + oneLine + `}],"line":[{` + oneLine + `,"fromConstraint":"Renban"}]`, "renban line [r1c1 r1c2 r2c3]"},
	{`"renban":[{` + oneLine + `}],"line":[{"lines":[["R2C3","R1C2","R1C1"]]}]`, "renban line [r1c1 r1c2 r2c3]"},
	{`"lockout":[{` + oneLine + `}],"rectangle":[{"cells":["R2C3"],"angle":45}]`, "lockout line [r1c1 r1c2 r2c3] 2"},
	{`"cage":[{"value":"video: none"},{` + twoCells + `,"value":"msgcorrect: well done"}],"text":[{` + twoCells + `}]`, ""},
	{`"killercage":[{"cells":[]}]`, ""},
	{`"metadata":{"source":"an editor","antiking":true},"cage":[{"value":"antiknight: true"}]`, "anti-king; anti-knight"},

	{`"sumdot":[{}],"negative":["difference"]`, `? an unknown rule, "sumdot"; ? an unknown "all are given" rule`},
	{`"line":[{` + oneLine + `,"fromConstraint":"Renban"}]`, "? drawn lines"},
	{`"extraregion":[{"cells":["R1C1","R1C2","R2C3","R4C4"]}],"line":[{` + oneLine + `,"isNewConstraint":true}]`, "extra region [r1c1 r1c2 r2c3 r4c4]; ? drawn lines"},
	{`"cage":[{` + twoCells + `,"value":"7"}],"text":[{` + twoCells + `,"value":"<"}]`, "? drawn cages; ? text on the grid"},
	{`"cage":[{` + twoCells + `,"value":"product: 6"}],"antiking":0`, `? an unknown rule, "antiking"; ? drawn cages`},
	{`"renban":[{` + oneLine + `}],"line":[{` + oneLine + `,"outlineC":"#0f0"},{` + oneLine + `,"isNewConstraint":true}]`, "renban line [r1c1 r1c2 r2c3]; ? drawn lines"},
	{`"thermometer":[{` + oneLine + `}],"line":[{` + oneLine + `}]`, "thermometer [r1c1 r1c2 r2c3]; ? drawn lines"},
	{`"lockout":[{` + oneLine + `}],"rectangle":[{"cells":["R1C2"],"angle":45}]`, "lockout line [r1c1 r1c2 r2c3] 2; ? drawn rectangles"},
	{`"killercage":[{` + twoCells + `,"value":">7"}]`, "? a non-standard killer cage"},
	{`"killercage":[{"cells":["R1C1","R1C1"]}],"odd":[{"cell":"R5C1"}]`, "? a non-standard killer cage; ? a non-standard odd cell"},
	{`"thermometer":7,"renban":[{` + oneLine + `,"value":2}]`, "? a non-standard renban line; ? a non-standard thermometer"},
	{`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"]]}]`, "? a non-standard arrow"},
	{`"xsum":[{"cell":"R0C0","value":3}],"skyscraper":[{"cell":"R1C1","value":3}]`, "? a non-standard skyscraper; ? a non-standard X-sum"},
	{`"difference":[{` + twoCells + `,"value":"?"}],"nonconsecutive":true`, "? a non-standard white dot; ? the non-consecutive rule"},
}

func TestFPuzzlesKeys(t *testing.T) {
	for _, test := range fpuzzlesKeys {
		if got := summary(decode(t, fpuzzlesLink(document(4, nil, test[0])))); got != test[1] {
			t.Errorf("%s\n got %s\nwant %s", test[0], got, test[1])
		}
	}
}

func TestFPuzzlesCells(t *testing.T) {
	puzzle := decode(t, fpuzzlesLink(document(4, []string{
		`{"value":1,"given":true}`, `{"value":2,"centerPencilMarks":[3]}`, `{"value":"3","given":true,"c":null}`, `{"value":9,"given":true}`,
		`{"givenPencilMarks":[4,2]}`, `{"parity":"Odd"}`, `{"c":"#A8A8A8"}`,
	}, `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,"1"]`)))
	const want = "given pencil marks [r2c1] [2 4]; odd cell [r2c2]; ? a given that is not a digit from 1 to 4; ? coloured cells"
	if got := summary(puzzle); got != want || puzzle.Sudoku.String() != "1.3............." || puzzle.Solution.String() != "1234341221434321" {
		t.Errorf("read %s, claiming %s, with %s", puzzle.Sudoku, puzzle.Solution, got)
	}
}

func TestFPuzzlesRegions(t *testing.T) {
	for _, test := range []struct {
		size          int
		labels        string // a region, '-' for null or '.' for absent
		want, summary string
	}{
		{4, "7766776655445544", "", ""},
		{4, ".....10.........", "0011010122332233", ""},
		{4, "--..--..........", "--00--0011221122", ""},
		{4, "1...............", "--------00110011", "? a non-standard region"},
		{4, "0000111122223333", "----------------", ""},
		{5, ".........................", "", ""},
		{5, "-------------------------", "", ""},
		{5, "....10...................", "0000101111222223333344444", ""},
	} {
		var cells []string
		for _, label := range test.labels {
			cells = append(cells, strings.NewReplacer(`"region":.`, "", "-", "null").Replace(`{"region":`+string(label)+`}`))
		}
		puzzle := decode(t, fpuzzlesLink(document(test.size, cells, "")))
		got := ""
		for _, region := range puzzle.Sudoku.Regions {
			got += string("-01234"[region-grid.NoRegion])
		}
		if got != test.want || summary(puzzle) != test.summary {
			t.Errorf("%s: regions %q with %q", test.labels, got, summary(puzzle))
		}
	}
}

func TestFog(t *testing.T) {
	for _, keys := range []string{
		`"fogofwar":["R1C1"]`, `"foglight":["R1C1"]`, `"triggereffect":[{}]`, `"negative":["foglight"]`,
		`"cage":[{` + twoCells + `,"value":"FOGLIGHT"}]`, `"killercage":[{` + twoCells + `,"value":"FOW"}]`,
	} {
		if puzzle := decode(t, fpuzzlesLink(document(4, nil, keys))); !puzzle.Fog || summary(puzzle) != "" {
			t.Errorf("%s: fog is %t, with %q", keys, puzzle.Fog, summary(puzzle))
		}
	}
	for _, keys := range []string{`foglight:[]`, `foglight:[[0,0]]`, `ca:[{ce:[[0.5,0]]},{ce:[[0,0]],v:'FOW'}]`} {
		if !decode(t, sclLink(sclBoard+keys+"}")).Fog {
			t.Errorf("%s: no fog", keys)
		}
	}
}

func TestRowsAreNotRegionsAtAPrimeSize(t *testing.T) {
	const row = "[[r,0],[r,1],[r,2],[r,3],[r,4]]"
	var regions []string
	for _, r := range "01234" {
		regions = append(regions, strings.ReplaceAll(row, "r", string(r)))
	}
	puzzle := decode(t, sclLink("{ce:[[,,,,],[,,,,],[,,,,],[,,,,],[,,,,]],re:["+strings.Join(regions, ",")+"]}"))
	if puzzle.Sudoku.Regions != nil || puzzle.Unread != nil {
		t.Errorf("regions %v, unread %q", puzzle.Sudoku.Regions, puzzle.Unread)
	}
}

const sclBoard = `{cs:50,ce:[[{v:1},,,],[,,,],[,,{v:'4'},],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],` +
	`[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],`

var sclKeys = [][2]string{
	{`ca:[{unique:t,sum:7,ce:[[0,1],[0,2]],v:7}],l:[]`, "killer cage [r1c2 r1c3] 7"},
	{`ca:[{unique:t,hidden:t,sum:10,ce:[[0,0],[1,2],[2,1],[3,3]]}]`, "extra region [r1c1 r2c3 r3c2 r4c4]"},
	{`ca:[{style:'extraregion',unique:t,sum:3,ce:[[0,0],[1,2]]}]`, "extra region [r1c1 r2c3]"},
	{`ca:[{unique:t,hidden:t,sum:3,ce:[[0,0],[1,2]]}]`, "killer cage [r1c1 r2c3] 3"},
	{`ca:[{unique:f,hidden:t,ce:[[0,0]]}]`, ""},
	{`ca:[{unique:t,type:'disjoint',ce:[[0,0],[0,2],[2,0],[2,2]]}],global:['disjoint']`, "disjoint groups"},
	{`metadata:{antiknight:t,antiking:f},global:['antiknight']`, "anti-knight"},
	{`global:['antiknight','nonconsecutive']`, "anti-knight; non-consecutive"},
	{`global:['nonconsecutive'],o:[{ct:[0.5,1],c2:#F}]`, "? drawn shapes or colours; ? the non-consecutive rule"},
	{`ca:[{ce:[[0,1]],v:7},{unique:t,ce:[[0,9]]}],l:[{wp:[],c:00FF00}]`, "? drawn cages; ? a non-standard killer cage; ? drawn lines"},
	{`metadata:{norowcol:t},novel:1`, `? an unknown rule, "norowcol"; ? an unknown rule, "novel"`},
}

func TestSCLKeys(t *testing.T) {
	for _, test := range sclKeys {
		puzzle := decode(t, sclLink(sclBoard+test[0]+"}"))
		if got := summary(puzzle); got != test[1] || puzzle.Sudoku.String() != "1.........4....." || puzzle.Sudoku.Regions != nil {
			t.Errorf("%s\n got %s on %s\nwant %s", test[0], got, puzzle.Sudoku, test[1])
		}
	}
}

func TestSCLMetadata(t *testing.T) {
	for _, keys := range []string{
		`ca:[{v:'title: It\'s [,,] "t"'},{v:'author: A'},{v:'rules: No\nfours.'},{v:'solution: 1234341221434321'}]}`,
		`metadata:{t:'It\'s [,,] "t"',author:'A',rules:['No fours.'],solution:1234341221434321}}`,
		`t:'It\'s [,,] "t"',author:'A',rules:'No fours.',solution:'1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1'}`,
	} {
		p := decode(t, sclLink(sclBoard+keys))
		if p.Title != `It's [,,] "t"` || p.Author != "A" || !p.Prose || p.Solution.String() != "1234341221434321" || summary(p) != "" {
			t.Errorf("%s: read %+v", keys, p)
		}
	}
}

func TestSCF(t *testing.T) {
	puzzle := decode(t, "sudokupad.app/scf1Cr*xwtTwo%20**%20stars*aMe")
	if got := puzzle.Sudoku.String(); got != "12.3"+strings.Repeat(".", 77) || puzzle.Title != "Two * stars" || puzzle.Author != "Me" {
		t.Errorf("read %s, %q by %q", got, puzzle.Title, puzzle.Author)
	}
	const lastWindow = "extra region [r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7 r8c8]"
	clues := strings.Split(summary(puzzle), "; ")
	if len(clues) != 6 || !strings.HasPrefix(clues[1], "diagonal") || !slices.Contains(clues, lastWindow) {
		t.Errorf("clues: %q", clues)
	}
	if _, err := tryDecode("sudokupad.app/scf1Cr*unknownflags"); err == nil {
		t.Error("read unknown flags")
	}
}
