package setter

import (
	"net/url"
	"strings"
)

// looksShort reports whether id, though it starts like a format, is more likely
// one that SudokuPad handed out or a name that its setter chose.
func looksShort(id string) bool {
	const handedOut, longestName = 10, 60
	return len(id) == handedOut || len(id) <= longestName && strings.ContainsAny(id, "-_")
}

// An address is a link cut into parts. Package url is of no use here: it turns
// the '+' of a payload into a space, and a payload may hold "//".
type address struct{ host, path, query, fragment string }

func splitAddress(link string) address {
	var a address
	link = strings.TrimSpace(link)
	for _, scheme := range []string{"https://", "http://"} {
		link = trimPrefixFold(link, scheme)
	}
	if id := trimPrefixFold(link, "sudokupad://puzzle/"); id != link {
		link = "sudokupad.app/" + id
	}
	link, a.fragment, _ = strings.Cut(link, "#")
	link, a.query, _ = strings.Cut(link, "?")
	a.host, a.path, _ = strings.Cut(link, "/")
	a.host = strings.ToLower(a.host)
	return a
}

func trimPrefixFold(s, prefix string) string {
	if len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix) {
		return s[len(prefix):]
	}
	return s
}

// isAt reports whether the host is one of domains, or lies under one.
func (a address) isAt(domains ...string) bool {
	for _, domain := range domains {
		if a.host == domain || strings.HasSuffix(a.host, "."+domain) {
			return true
		}
	}
	return false
}

// parameter returns the raw value of name in query.
func parameter(query, name string) (value string, found bool) {
	for pair := range strings.SplitSeq(query, "&") {
		if value, found = strings.CutPrefix(pair, name+"="); found {
			return value, true
		}
	}
	return "", false
}

func hasParameter(query, name string) bool {
	_, found := parameter(query, name)
	return found
}

// puzzleID returns the SudokuPad id that stands for link, or why it has none.
func puzzleID(link string) (string, error) {
	switch a := splitAddress(link); {
	case a.isAt("f-puzzles.com"):
		if payload, found := parameter(a.query, "load"); found {
			return unescape("fpuzzles" + payload)
		}
		if hasParameter(a.query, "id") {
			return "", errShort
		}
	case a.isAt("sudokupad.app", "sudokupad.svencodes.com", "app.crackingthecryptic.com"):
		if id := a.sudokuPadID(); id != "" {
			return unescape(id)
		}
	case a.isAt("sudokumaker.app") && hasParameter(a.query, "puzzle"):
		return "", errSudokuMaker
	case a.isAt("tinyurl.com", "tinypuz.com") && a.path != "":
		return "", errShort
	case strings.Contains("/"+a.path, "/penpa-edit") && hasParameter(a.query+"&"+a.fragment, "p"):
		return "", errPenpa
	}
	return "", errNotPuzzle
}

func (a address) sudokuPadID() string {
	for _, name := range []string{"puzzleid", "puzzle"} {
		if id, _ := parameter(a.query, name); id != "" {
			return id
		}
	}
	return strings.TrimPrefix(a.path, "sudoku/")
}

func unescape(id string) (string, error) {
	id, err := url.PathUnescape(id)
	if err != nil {
		return "", errDamaged
	}
	// Passed on by another program, a link may be encoded twice. SudokuPad opens it.
	if again, err := url.PathUnescape(id); err == nil {
		id = again
	}
	return id, nil
}
