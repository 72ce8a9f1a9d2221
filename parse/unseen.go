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
	at, unread, budget := 0, false, linkAllowance
	for l := range linksIn(text) {
		if l.start < at {
			continue
		}
		reasons = appendVariantNames(reasons, text[at:l.start])
		if at = l.end; !unread && !strings.HasPrefix(text[at:], "](") {
			var paste Paste
			paste, at = readLink(text, l, &budget)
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
			if length = nameLength(text[at:]); !only(text[at:at+1], " -_'/") && text[at] < 0x80 {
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
		if at += length; word != "s" { // The s of "knight's move" is no word.
			previous = word
		}
	}
	return reasons
}

// nameLength measures the sign that text starts with or, whole, a name that
// says nothing of the puzzle: ":arrow_down:", "@killer_joe" or a mention.
func nameLength(text string) int {
	end := 1
	for end < min(len(text), maxEmojiName) && (isLetter(text[end]) || isDigit(text[end]) || text[end] == '_') {
		end++
	}
	if text[0] == '@' || text[0] == ':' && end > 1 && strings.HasPrefix(text[end:], ":") {
		return end
	}
	_, length := glyph(text)
	return length
}

func variantNamed(previous, word string) string {
	if len(word) == 1 && word[0]|0x20 != 'x' {
		return ""
	}
	for _, name := range variantNames {
		if name[0] != word[0]|0x20 && (previous == "" || name[0] != previous[0]|0x20) {
			continue
		}
		first, second, twoWords := strings.Cut(name, "-")
		switch {
		case !twoWords && (isWord(word, name) || len(word) > len(name) && strings.EqualFold(word[:len(name)], name) && isWord(word[len(name):], "sudoku")),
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
	"diagonal", "kropki", "sandwich", "whisper", "renban", "windoku", "hyper", "palindrome", "xv", "disjoint",
	"entropic", "nabner", "zipper", "samurai", "futoshiki", "argyle", "fortress", "toroidal",
	"anti-knight", "anti-king", "anti-queen", "non-consecutive", "x-sudoku", "sudoku-x", "x-sum", "odd-even", "even-odd",
	"region-sum", "between-line", "greater-than", "extra-region", "knight-move", "knights-move", "king-move", "kings-move",
	"consecutive-sudoku", "skyscraper-sudoku", "skyscrapers-sudoku", "clone-sudoku", "miracle-sudoku", "chaos-construction",
	"modular-line", "parity-line", "lockout-line", "chess-sudoku", "knight-sudoku", "king-sudoku", "asterisk-sudoku",
	"quadruple-sudoku", "consecutive-pair", "white-dot", "black-dot", "center-dot", "centre-dot", "girandola", "fog",
}
