package parse

import (
	"slices"
	"strconv"
	"strings"
)

const (
	maxReasons = 3
	unreadLink = "a link that can't be read"
)

// UnseenRules returns short phrases that say why a post, or its title or tags,
// may carry rules that its boards don't show: it names a variant, or it holds a
// link that gives no board. Other chatter, solving talk included, gives nil.
func UnseenRules(text string) []string {
	var reasons []string
	at, unread, linksLeft := 0, false, MaxSetterLinks
	for l := range linksIn(text) {
		if l.start < at {
			continue
		}
		reasons = appendVariantNames(reasons, text[at:l.start])
		if at = l.end; !unread && !strings.HasPrefix(text[at:], "](") {
			var paste Paste
			paste, at = readLink(text, l, &linksLeft)
			unread = paste.Sudoku == nil
		}
	}
	if reasons = appendVariantNames(reasons, text[at:]); unread {
		reasons = append(reasons, unreadLink)
	}
	return reasons
}

// appendVariantNames looks at each word, alone and with the one before it, so
// that "anti-knight", "Anti Knight" and "antiknight" are all found.
func appendVariantNames(reasons []string, text string) []string {
	previous := ""
	for at := 0; at < len(text) && len(reasons) < maxReasons; {
		length := letterRun(text[at:])
		if length == 0 {
			if _, length = glyph(text[at:]); !only(text[at:at+1], " -_'") && text[at] < 0x80 {
				previous = ""
			}
			at += length
			continue
		}
		word := text[at : at+length]
		if name := variantNamed(previous, word); name != "" && !isFalseFriend(name, text[at+length:]) {
			if reason := "the word " + strconv.Quote(name); !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
		previous, at = word, at+length
	}
	return reasons
}

func variantNamed(previous, word string) string {
	for _, name := range variantNames {
		if name[0] != word[0]|0x20 && (previous == "" || name[0] != previous[0]|0x20) {
			continue
		}
		first, second, twoWords := strings.Cut(name, "-")
		switch {
		case !twoWords && isWord(word, name),
			twoWords && strings.EqualFold(previous, first) && isWord(word, second),
			twoWords && len(word) > len(first) && strings.EqualFold(word[:len(first)], first) && isWord(word[len(first):], second):
			return name
		}
	}
	return ""
}

// isFalseFriend reports whether the text after a name makes it plain talk.
func isFalseFriend(name, after string) bool {
	after = strings.TrimLeft(after[:min(len(after), len(" cycles"))], " -")
	next := after[:letterRun(after)]
	return name == "sudoku-x" && (isWord(next, "wing") || isWord(next, "chain") || isWord(next, "cycle")) || name == "arrow" && isWord(next, "key")
}

// isWord reports whether word is name or its plural, in any case.
func isWord(word, name string) bool {
	if len(word) == len(name)+1 && word[len(name)]|0x20 == 's' {
		word = word[:len(name)]
	}
	return len(word) == len(name) && strings.EqualFold(word, name)
}

// variantNames leaves out words that are also solving talk, such as skyscraper,
// chain, clone, pair and X.
var variantNames = [...]string{
	"variant", "killer", "cage", "thermo", "thermometer", "arrow", "jigsaw", "irregular", "squiggly", "nonomino",
	"diagonal", "kropki", "sandwich", "whisper", "renban", "windoku", "hyper", "hypersudoku", "palindrome", "xv", "disjoint",
	"entropic", "nabner", "zipper", "samurai", "futoshiki", "argyle", "fortress", "toroidal",
	"anti-knight", "anti-king", "anti-queen", "non-consecutive", "x-sudoku", "sudoku-x", "x-sum", "odd-even", "even-odd",
	"region-sum", "between-line", "greater-than", "extra-region", "knight-move", "knights-move", "kings-move",
	"consecutive-sudoku", "skyscraper-sudoku", "skyscrapers-sudoku", "clone-sudoku", "miracle-sudoku", "chaos-construction",
	"modular-line", "parity-line", "lockout-line",
}
